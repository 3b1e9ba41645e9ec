package racket

import (
	"strings"

	"github.com/referee/referee/ruling"
)

// A Kind is a kind of event.
type Kind uint8

// The kinds, with their text forms. After a penalty or an ending, the side named
// is the one that loses by it.
const (
	Rally         Kind = iota // A, B: the side won a rally
	Ace                       // ace
	Fault                     // fault: in tennis and padel the second loses the point, elsewhere the first
	DoubleFault               // double-fault
	Let                       // let: the serve is taken again
	Warning                   // warning:A
	PenaltyPoint              // penalty-point:A
	PenaltyGame               // penalty-game:A
	Retire                    // retire:A
	Walkover                  // walkover:A, before any play
	Default                   // default:A
	SetServer                 // server:B, server:B2: the toss, a pair's order, or a correction
	SetReceiver               // receiver:B2
	ChooseRight               // court:right, where a player has the choice
	ChooseLeft                // court:left
	TechnicalFoul             // technical-foul:A, in pickleball: A loses a point or, having none, gives B one
)

var eventWords = [...]string{
	Ace: "ace", Fault: "fault", DoubleFault: "double-fault", Let: "let",
	Warning: "warning", PenaltyPoint: "penalty-point", PenaltyGame: "penalty-game",
	Retire: "retire", Walkover: "walkover", Default: "default",
	SetServer: "server", SetReceiver: "receiver", ChooseRight: "court:right", ChooseLeft: "court:left",
	TechnicalFoul: "technical-foul",
}

func (k Kind) namesSide() bool {
	return k.isPenalty() || k.namesPlayer() || Retire <= k && k <= Default
}

func (k Kind) isPenalty() bool { return Warning <= k && k <= PenaltyGame || k == TechnicalFoul }

func (k Kind) namesPlayer() bool { return k == SetServer || k == SetReceiver }

// An Event is one thing that happens in a match. Side and Partner are zero in
// the kinds whose text form has no place for them.
type Event struct {
	Kind Kind
	Side Side
	// Partner is as in a [Player]: 1 or 2 in doubles.
	Partner uint8
}

func (e Event) player() Player { return Player{Side: e.Side, Partner: e.Partner} }

// String returns the event's text form, which [ParseEvent] reads.
func (e Event) String() string {
	switch {
	case e.Kind == Rally:
		return e.Side.String()
	case e.Kind.namesSide():
		return eventWords[e.Kind] + ":" + e.player().String()
	case int(e.Kind) < len(eventWords):
		return eventWords[e.Kind]
	}
	return "unknown"
}

// ParseEvent reads one event, such as "A", "ace" or "retire:B", in either letter case.
func ParseEvent(text string) (Event, error) {
	if player, ok := parsePlayer(text); ok && player.Partner == 0 {
		return Event{Side: player.Side}, nil
	}
	word, who, _ := strings.Cut(text, ":")
	kind, known := kindNamed(text)
	if !known {
		kind, known = kindNamed(word)
		known = known && kind.namesSide()
	}
	player, ok := parsePlayer(who)
	switch {
	case !known:
		return Event{}, ruling.Errorf(InvalidPoint,
			"%q is not a rally's winner, A or B, nor an event such as ace, let or retire:A", text)
	case !kind.namesSide():
		return Event{Kind: kind}, nil
	case !ok || player.Partner != 0 && !kind.namesPlayer():
		word = eventWords[kind]
		return Event{}, ruling.Errorf(ruling.Syntax, "%q does not name a side: write %s:A or %s:B", text, word, word)
	}
	return Event{Kind: kind, Side: player.Side, Partner: player.Partner}, nil
}

func kindNamed(word string) (Kind, bool) {
	for kind := Ace; int(kind) < len(eventWords); kind++ {
		if len(word) == len(eventWords[kind]) && strings.EqualFold(word, eventWords[kind]) {
			return kind, true
		}
	}
	return 0, false
}

// sideOf returns the side that a letter names, in either case.
func sideOf(letter byte) (Side, bool) {
	side := letter | 0x20 - 'a'
	return Side(side), side <= 1
}

func parsePlayer(text string) (Player, bool) {
	if text == "" {
		return Player{}, false
	}
	side, ok := sideOf(text[0])
	if text[1:] == "1" || text[1:] == "2" {
		return Player{Side: side, Partner: text[1] - '0'}, ok
	}
	return Player{Side: side}, ok && len(text) == 1
}
