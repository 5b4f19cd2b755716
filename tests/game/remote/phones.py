"""A table with phones and no network: each phone is a list of the messages that it was sent."""

from game.core.own_cards import OwnCard
from game.remote import protocol
from game.remote.host import Host
from game.remote.lobby import Tokens
from game.remote.looks import Described, File
from game.session import Session


class PlainLooks:
    def colour_of(self, seat):
        return "#ffffff"

    def backdrop(self):
        return ""

    def rules_page(self):
        return ()

    def back_in(self, seat, zone, slot):
        return zone.owner or zone.key, 1.4

    def described(self, card):
        return Described(card.name, card.text if isinstance(card, OwnCard) else "")

    def painted(self, subject, at_table):
        return lambda: File("text/plain", protocol.encode(subject))


class Phone:
    def __init__(self, host, peer="127.0.0.1"):
        self.host, self.peer, self.received, self.closed = host, peer, [], False

    def send(self, message):
        self.received.append(message() if callable(message) else message)

    def close(self):
        self.closed = True
        self.host.receive(self, None)

    def says(self, message):
        """Gives the last thing that it is sent in answer."""
        self.host.receive(self, message)
        self.host.attend()
        return self.received[-1] if self.received else None

    def latest(self, kind):
        return next(each for each in reversed(self.received) if isinstance(each, kind))

    @property
    def screen(self):
        self.host.attend()
        return self.latest(protocol.Screen)

    @property
    def choices(self):
        screen = self.screen
        return [*screen.choices, *(choice for panel in screen.panels for choice in panel.choices)]

    def taps(self, label, *values):
        choice = next(each for each in self.choices if each.label.startswith(label))
        return self.says(protocol.Play(choice.ticket, values))


def hosted(match):
    host = Host(Session(match), PlainLooks(), Tokens({}))
    host.on_fault = _raise
    return host


def _raise(fault):
    raise fault


def seated(host, seat):
    phone = Phone(host)
    phone.says(protocol.Hello(code=host.code.text))
    phone.says(protocol.Claim(seat))
    host.admit(host.requests[-1])
    host.attend()
    return phone


def all_on_phones(match):
    host = hosted(match)
    return {seat: seated(host, seat) for seat in match.seats if seat not in match.bots}


def sensible_values(choice):
    """What a person in a hurry would put in each blank."""

    def filled(at, blank):
        if blank.choices:
            return blank.value if blank.value in dict(blank.choices) else blank.choices[0][0]
        if blank.numbers:
            return blank.value if isinstance(blank.value, int) else blank.numbers[0]
        return f"Words {at}"

    return tuple(filled(*each) for each in enumerate(choice.blanks, 1))
