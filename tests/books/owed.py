"""Who is owed what, by the written rules alone.

This imports nothing from the product, so that the two cannot share a mistake. Money is in cents.
A player is known by the name that they sat down with; `called` has what they were renamed to.
"""

from collections import Counter
from copy import deepcopy

BOX = "the cash box"
NOBODY = "(unaccounted)"
GUTS_CAP = 2000


class Hand:
    """A deal that is open. No chips change owner until it is paid."""

    def __init__(self, game, stacks):
        self.game = game
        self.behind = dict(stacks)
        self.live = list(stacks)
        self.put = Counter()
        self.named = []  # the winners of the pots asked about so far
        self.opener = None
        self.new_round()

    def new_round(self):
        self.bets, self.high, self.raises = Counter(), 0, 0
        self.to_act = [name for name in self.live if self.behind[name]]

    def pay(self, name, amount):
        amount = min(amount, self.behind[name])
        self.behind[name] -= amount
        self.put[name] += amount
        return amount

    def post(self, name, blind):
        self.bets[name] += self.pay(name, blind)
        self.high = max(self.high, blind)
        self.to_act = [each for each in self.live if self.behind[each]]

    def bet(self, name, total):
        """Check, call or raise, to a total for this round."""
        self.bets[name] += self.pay(name, total - self.bets[name])
        if self.bets[name] > self.high:
            self.high, self.raises = self.bets[name], self.raises + 1
            self.opener = self.opener or name
            self.to_act = [each for each in self.live if self.behind[each]]
        self._acted(name)

    def fold(self, name):
        self.live.remove(name)
        self._acted(name)

    def _acted(self, name):
        self.to_act = [each for each in self.to_act if each != name]
        if not self.to_act:
            self.end_round()

    def end_round(self):
        self.return_uncalled()
        self.new_round()

    def return_uncalled(self):
        (name, most), (_, second) = [*self.bets.most_common(), (None, 0), (None, 0)][:2]
        if name:
            self.bets[name] = second
            self.pay(name, second - most)

    def has_all_in(self):
        return not all(self.behind[name] for name in self.live)

    def pots(self):
        """Each pot and who can win it, the last side pot first."""
        self.return_uncalled()
        levels = sorted({self.put[name] for name in self.live if not self.behind[name]})
        pots, below = [], 0
        for level in [*levels, max(self.put.values(), default=0)]:
            amount = sum(min(put, level) - min(put, below) for put in self.put.values())
            able = [name for name in self.live if self.behind[name] or self.put[name] >= level]
            if amount:
                pots.append((amount, able))
            below = level
        return pots[::-1] or [(0, self.live)]


class Books:
    """What cash nights and tournaments have in common."""

    def __init__(self, keeps_bets, has_box):
        self.keeps_bets, self.has_box = keeps_bets, has_box
        self.called = {}
        self.bought = Counter()
        self.chips = {}  # of those at the table
        self.besides = Counter()  # expenses and payments, which are no part of a result
        self.fees = []
        self.has_extras = False
        self.step = 0
        self.hand = None
        self.is_over = False

    def spend(self, payer, each, sharers):
        for name in sharers:
            self.pay(payer, name, each)

    def pay(self, payer, payee, amount):
        self.besides[payer] += amount
        self.besides[payee] -= amount
        self.has_extras = True

    def charge_fee(self, host, amount):
        self.fees.append((host, amount))
        self.has_extras = True

    def uncounted(self):
        return []

    def unaccounted(self):
        return 0

    def pool(self):
        return 0

    def owed(self):
        """What each is to get, exactly. Whoever has to pay is below zero."""
        owed = Counter(self.results())
        owed.update(self.besides)
        for host, fee in self.fees:  # everyone owes it, whenever they came or went
            owed[host] += fee * len(self.called)
            owed.subtract(dict.fromkeys(self.called, fee))
        if self.has_box:
            owed.update(self.bought)
            owed[BOX] -= self.bought.total()
        owed[NOBODY] -= self.unaccounted()
        return owed


class Cash(Books):
    def __init__(self, names, buy_in, chip, keeps_bets, has_box):
        super().__init__(keeps_bets, has_box)
        self.buy_in, self.chip = buy_in, chip
        self.sat_with = {}
        self.taken = Counter()  # chips cashed in or left with
        self.lent = Counter()
        self.gap = {}  # what /gap decided
        self.counted = set()
        self.carried = Counter()  # by who paid it
        self.carry = None  # the game, who is dealt in, and whether they ante again
        self.last = None  # the payout that can be overruled
        self.is_recounting = False
        self.can_correct = True
        for name in names:
            self.join(name, buy_in)

    def results(self):
        return {
            name: self.chips.get(name, 0)
            + self.taken[name]
            + self.lent[name]
            + self.carried[name]
            + self.gap.get(name, 0)
            - self.bought[name]
            for name in self.called
            if name not in self.uncounted()
        }

    def uncounted(self):
        if self.keeps_bets and not self.is_recounting:
            return []
        return [name for name in self.chips if name not in self.counted]

    def unaccounted(self):
        return 0 if self.uncounted() else sum(self.results().values())

    def chips_moved(self):
        """Where no bets are kept, the counts of those at the table go stale."""
        if not self.keeps_bets:
            self.counted -= set(self.chips)

    def join(self, name, amount):
        self.called.setdefault(name, name)
        self.sat_with.setdefault(name, amount)
        self.chips[name] = 0
        self.buy(name, amount)

    def leave(self, name):
        self.taken[name] += self.chips.pop(name)

    def _hand_over(self, name, amount):
        if name in self.chips:
            self.chips[name] += amount
        else:
            self.taken[name] += amount

    def _stands(self, name):
        """After the end, chips that move were forgotten, so a count has them in already."""
        is_reckoned = self.keeps_bets and name not in self.counted
        return self.is_over and not is_reckoned

    def _through_bank(self, name, amount):
        if self._stands(name):
            self.gap = {}
        else:
            self._hand_over(name, amount)

    def buy(self, name, amount):
        self._through_bank(name, amount)
        self.bought[name] += amount
        if not self.is_over:
            self.chips_moved()

    def cash_out(self, name, amount):
        self._through_bank(name, -amount)
        self.taken[name] += amount

    def lend(self, lender, borrower, amount):
        self.lent[lender] += amount
        self.lent[borrower] -= amount
        for name, change in (lender, -amount), (borrower, amount):
            if not self._stands(name):
                self._hand_over(name, change)
        if self._stands(lender) != self._stands(borrower):
            self.gap = {}
        if self.hand and lender in self.hand.behind:
            self.hand.behind[lender] -= amount
        if not self.is_over:
            self.chips_moved()

    def correct_buy_in(self, amount):
        """Results that come from the bets stand, and so do counts."""
        more = amount - self.buy_in
        for name in self.called:
            if self.sat_with[name] == self.buy_in:
                self.sat_with[name] = amount
                self.bought[name] += more
                if name in self.counted:
                    self.gap = {}
                else:
                    self._hand_over(name, more)
        self.buy_in = amount

    def count(self, name, amount):
        if amount != self.chips[name]:
            self.gap = {}
        self.chips[name] = amount
        self.counted.add(name)
        self.is_recounting &= bool(self.uncounted())

    def recount(self):
        self.counted -= set(self.chips)
        self.gap, self.is_recounting = {}, True

    def shares_of_gap(self):
        """None where the rules do not say which of two equal results has the odd chip."""
        off, results = self.unaccounted(), self.results()
        ranked = sorted(self.chips, key=results.get, reverse=True)
        each, odd = divmod(abs(off) // self.chip, len(ranked))
        if odd and results[ranked[odd - 1]] == results[ranked[odd]]:
            return None
        chip = -self.chip if off > 0 else self.chip
        return {name: (each + (at < odd)) * chip for at, name in enumerate(ranked)}

    def deal(self, game, ante):
        names = [name for name, chips in self.chips.items() if chips or not self.keeps_bets]
        if self.carry:
            game, dealt, antes_again = self.carry
            names, ante = [name for name in names if name in dealt], ante * antes_again
        self.hand = Hand(game, {name: self.chips[name] for name in names})
        for name in names:
            self.hand.pay(name, ante)
        self.chips_moved()

    def pot(self):
        return self.carried.total() + (sum(pot for pot, _ in self.hand.pots()) if self.hand else 0)

    def price(self):
        """What it costs to lose at guts or western."""
        return min(self.pot(), GUTS_CAP) if self.hand.game == "guts" else self.pot()

    def pay_out(self, won, losers=()):
        """With no winner, the pot stays with those who paid it."""
        price, hand = self.price() if losers else 0, self.hand
        before = deepcopy((hand, self.carried, self.carry))
        moved = Counter(won)
        if won:
            self.carried = Counter()
        if hand:
            hand.return_uncalled()
            moved.subtract(hand.put)
            self.carried.update({} if won else hand.put)
        for name in losers:
            moved[name] -= price
            self.carried[name] += price
        for name, amount in moved.items():
            self.chips[name] += amount
        self.carry = (hand.game, list(hand.behind), not losers) if self.carried else None
        self.hand, self.last = None, (before, moved)
        self.chips_moved()

    def take_back_payout(self):
        (self.hand, self.carried, self.carry), moved = self.last
        for name, amount in moved.items():
            self.chips[name] -= amount


class Tournament(Books):
    # Up to six can share prizes from these with no odd cent.
    BUY_IN, REBUY, ADD_ON = 6000, 3000, 9000
    STACK, MORE = 150000, 100000  # chips are kept in hundredths too

    def __init__(self, names, percents, bounty, is_progressive, has_rebuys, keeps_bets, has_box):
        super().__init__(keeps_bets, has_box)
        self.percents, self.bounty = percents, bounty
        self.is_progressive, self.has_rebuys = is_progressive, has_rebuys
        self.added_on = set()
        self.busts = []  # each is those who share a place, with who knocked them out
        self.broke = {}  # may still rebuy: the chips they began the hand with, and who won them
        self.agreed = {}
        for name in names:
            self.join(name)

    def join(self, name):
        self.called[name], self.chips[name] = name, 0
        self.buy(name, self.BUY_IN + self.bounty, self.STACK)

    def buy(self, name, price, chips):
        self.bought[name] += price
        self.chips[name] += chips
        self.broke.pop(name, None)

    def bust(self, knocked_out):
        self.busts.append(knocked_out)
        for name in knocked_out:
            del self.chips[name]
            self.broke.pop(name, None)
        self.is_over = len(self.chips) == 1

    def back(self, name):
        for group in self.busts:
            group.pop(name, None)
        self.busts = [group for group in self.busts if group]
        self.chips[name], self.is_over = 0, False

    def bust_the_broke(self):
        for stack in sorted({stack for stack, _ in self.broke.values()}):
            self.bust({name: by for name, (had, by) in self.broke.items() if had == stack})

    def deal(self, game, ante):
        self.bust_the_broke()
        self.hand = Hand(game, self.chips)

    def pot(self):
        return sum(pot for pot, _ in self.hand.pots())

    def pay_out(self, won):
        hand, self.hand = self.hand, None
        pots = hand.pots()
        for name, began in list(self.chips.items()):
            self.chips[name] += won.get(name, 0) - hand.put[name]
            if not self.chips[name]:
                last = next(at for at, (_, able) in enumerate(pots) if name in able)
                self.broke[name] = began, hand.named[last]
        if not self.has_rebuys:
            self.bust_the_broke()

    def prizes(self):
        pool = self.bought.total() - self.bounty * len(self.called)
        return [pool * percent // 100 for percent in self.percents]

    def prizes_left(self):
        return sum(self.prizes()[: len(self.chips)])

    def places(self):
        places, left = {}, len(self.called)
        for group in self.busts:
            left -= len(group)
            places |= dict.fromkeys(group, left + 1)
        if self.is_over:
            ranked = sorted(self.chips, key=lambda name: -self.agreed.get(name, 0))
            places |= {name: at + 1 for at, name in enumerate(ranked)}
        return places

    def bounties(self):
        heads, won, unclaimed = dict.fromkeys(self.called, self.bounty), Counter(), 0
        for group in self.busts:
            for name, by in group.items():
                head = heads.pop(name)
                unclaimed += 0 if by else head
                for hitter in by:
                    share = head // len(by)
                    grows = share // 2 if self.is_progressive else 0
                    won[hitter] += share - grows
                    if grows:
                        heads[hitter] += grows
        if self.is_over:
            won.update(heads)
            won[min(self.chips, key=self.places().get)] += unclaimed
        return won

    def results(self):
        won, places, prizes = self.bounties(), self.places(), self.prizes()
        for name, place in places.items():
            tied = list(places.values()).count(place)
            won[name] += self.agreed.get(name, sum(prizes[place - 1 :][:tied]) // tied)
        return {name: won[name] - self.bought[name] for name in self.called}

    def pool(self):
        return -sum(self.results().values())


def check_payments(owed, payments, step):
    """Gives what each gets in all, having checked that against what they are owed."""
    gets = Counter()
    for payer, payee, amount in payments:
        assert amount > 0
        gets[payer] -= amount
        gets[payee] += amount
    payers, payees = ({each[side] for each in payments} for side in (0, 1))
    assert not payers & payees, "somebody both pays and is paid"
    assert len(payments) <= max(len(gets) - 1, 0), "more payments than are needed"
    for name in sorted({*owed, *gets}):
        exact, got = owed[name], gets[name]
        wrong = f"{name} is owed {exact} and gets {got}"
        if not step or not exact or name == BOX:
            assert got == exact, wrong
        elif exact > 0:
            # The rules only bound a debt, so a creditor may bear everyone's rounding.
            assert got >= 0 and abs(got - exact) < step * len(owed), wrong
        elif name != NOBODY:
            assert got % step == 0 and abs(got - exact) < step, wrong
            assert got or -2 * exact < step, f"{wrong}: the debt has vanished"
            same = {
                gets[each] for each in owed if owed[each] == exact and each not in (BOX, NOBODY)
            }
            assert same == {got}, f"{wrong}: an equal debt is rounded otherwise"
    return gets
