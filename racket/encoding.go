package racket

import (
	"strconv"
	"strings"

	"github.com/referee/referee/ruling"
)

// MarshalText writes the sport and the rules: "tennis SET3-S:6/TB7+doubles".
// The zero Format is empty.
func (f Format) MarshalText() ([]byte, error) {
	return []byte(when(f != Format{}, f.sport.String()+" "+f.String())), nil
}

// UnmarshalText reads a sport's name, then whatever [ParseFormat] takes.
func (f *Format) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*f = Format{}
		return nil
	}
	name, rules, _ := strings.Cut(string(text), " ")
	sport, known := SportNamed(name)
	if !known {
		return ruling.Errorf(ruling.BadRules, "%q does not begin with a racket sport, as in \"tennis SET3-S:6/TB7\"",
			text)
	}
	format, err := ParseFormat(sport, rules)
	if err == nil {
		*f = format
	}
	return err
}

// MarshalText writes the format, the score, and numbers for what a score leaves
// out, with a semicolon between them. [Match.UnmarshalText] reads back an equal
// Match. The zero Match is empty.
func (m Match) MarshalText() ([]byte, error) {
	text, err := m.format.MarshalText()
	if len(text) == 0 {
		return text, err
	}
	text = append(text, "; "+m.Score()+";"...)
	m.eachUnscored(func(value, _ int) int {
		text = strconv.AppendInt(append(text, ' '), int64(value), 10)
		return value
	})
	return text, nil
}

// UnmarshalText reads what [Match.MarshalText] wrote, and refuses anything else.
func (m *Match) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*m = Match{}
		return nil
	}
	rules, rest, _ := strings.Cut(string(text), ";")
	score, numbers, _ := strings.Cut(rest, ";")
	var format Format
	if err := format.UnmarshalText([]byte(rules)); err != nil {
		return err
	}
	if format != (Format{}) {
		match, err := MatchFrom(format, score)
		if err != nil {
			return err
		}
		if match.restore(strings.Fields(numbers)) {
			*m = match
			return nil
		}
	}
	return ruling.Errorf(ruling.BadPosition, "%q is not a match as MarshalText writes it", text)
}

// restore sets what a score leaves out, and reports whether the numbers fit the score.
func (m *Match) restore(numbers []string) bool {
	sound := true
	m.eachUnscored(func(_, most int) int {
		if len(numbers) == 0 {
			sound = false
			return 0
		}
		n, err := strconv.Atoi(numbers[0])
		numbers, sound = numbers[1:], sound && err == nil && 0 <= n && n <= most
		return n * btoi(sound)
	})
	if kind := m.last.kind; Retire <= kind && kind <= Default && !m.Over() {
		m.concede(Event{Kind: kind, Side: m.last.side.Other()})
	}
	endedSet := m.last.progress > GameWon || m.last.progress == GameWon && !m.format.sport.HasSets()
	return sound && len(numbers) == 0 && (!endedSet || m.setsPlayed() > 0 || m.Over())
}

// eachUnscored calls visit for each part of a match that its score does not show, with the part's value and its
// greatest possible value. It sets the part to what visit returns. The order must not change, since stored matches
// rely on it.
func (m *Match) eachUnscored(visit func(value, most int) int) {
	mostDeuces, deuces := 0, 0
	if !m.tiebreak && m.game.atDeuce(m.points) {
		mostDeuces, deuces = 1<<20, int(min(m.points[A], m.points[B]))-3
		if m.game.cap > 0 {
			mostDeuces = int(int32(m.game.cap)-1-max(m.points[A], m.points[B])) + deuces
		}
	}
	more := int32(visit(deuces, mostDeuces) - deuces)
	m.points = tally{m.points[A] + more, m.points[B] + more}

	s, last := &m.serve, &m.last
	for _, flag := range [...]*bool{
		&m.begun, &m.pastHalfway, &m.endsSwapped, &s.faulted, &s.secondServer,
		&last.handOut, &last.due.ChangeEnds, &last.due.NewBalls,
	} {
		*flag = visit(btoi(*flag), 1) == 1
	}
	for _, bit := range [...]*uint8{
		(*uint8)(&s.side), &s.partner, &s.swapped[A], &s.swapped[B], &s.onRight[A], &s.onRight[B],
		(*uint8)(&s.opener), (*uint8)(&last.side),
	} {
		*bit = uint8(visit(int(*bit), 1))
	}
	s.turn = uint8(visit(int(s.turn), 3))
	s.chosen = Court(visit(int(s.chosen), int(LeftCourt)))
	last.progress = Progress(visit(int(last.progress), int(MatchWon)))
	last.kind = Kind(visit(int(last.kind), len(eventWords)-1))
	last.due.Interval = Interval(visit(int(last.due.Interval), int(TowelBreak)))
	m.ballGames = uint16(visit(int(m.ballGames), maxTarget))
}
