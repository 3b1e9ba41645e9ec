package racket

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/referee/referee/ruling"
)

// maxTarget is the largest number of games or points that a format can ask for.
const maxTarget = 999

// looksLikeCode reports whether a word was meant as a format code and not as a preset, so that the error can suit
// it.
func looksLikeCode(word string) bool {
	p := codeParser{code: word}
	return strings.Contains(word, ":") || p.take("SET") || p.take("FRM") || p.numberAfter("T")
}

// A codeParser reads a format code from the left, and keeps its first fault.
type codeParser struct {
	sport Sport
	code  string
	at    int
	fault *ruling.Fault
}

func parseCode(sport Sport, code string) (Format, error) {
	p := codeParser{sport: sport, code: code}
	format := p.match()
	if p.fault != nil {
		return Format{}, p.fault
	}
	format.settings = usualSettings(format)
	return format, nil
}

func (p *codeParser) match() Format {
	format := Format{sport: p.sport}
	p.refuseTimed()
	for _, period := range [...]string{"HAL", "QTR", "PER", "INN", "RND", "MAP", "MAT"} {
		if p.take(period) {
			p.unsupported("matches in periods (" + period + ")")
		}
	}
	format.frames = p.take("FRM")
	if !format.frames {
		p.need("SET", `"SET" or "FRM"`)
	}
	format.bestOf = p.bestOf()
	p.sections(&format)
	return format
}

// sections reads the sections of a code. Each may come once, in any order, and only -S: is required.
func (p *codeParser) sections(format *Format) {
	var hasSet, hasGame, hasFinal bool
	for p.fault == nil && (p.at < len(p.code) || !hasSet) {
		takesGame := !hasGame && p.sport.HasSets()
		switch {
		case !hasSet && p.take("-S:"):
			hasSet, format.set = true, p.set()
		case takesGame && p.take("-G:"):
			hasGame, format.decidingDeuce = true, p.game()
		case !hasFinal && p.take("-F:"):
			hasFinal, format.final = true, p.set()
		case p.take("-M:T"):
			p.unsupported("matches with a time limit")
		case !hasSet:
			p.expected(`"-S:"`)
		default:
			p.expected(when(takesGame, `"-G:" or `) + when(!hasFinal, `"-F:" or `) + "the end of the code")
		}
	}
	if !hasFinal {
		format.final = format.set
	}
}

func (p *codeParser) bestOf() uint8 {
	start := p.at
	sets := p.number("the number of sets", 1, maxTarget)
	switch {
	case p.take("XA"), p.take("AX"), p.take("A"):
		p.unsupported("aggregate formats")
	case p.take("X") && sets > 1:
		p.unsupported("formats of an exact number of sets")
	case sets%2 == 0:
		p.failAt(start, "a match is the best of an odd number of sets, not of %d", sets)
	case sets > maxSets:
		p.unsupported("matches longer than the best of " + strconv.Itoa(maxSets))
	}
	return uint8(sets)
}

func (p *codeParser) set() setRule {
	p.refuseTimed()
	switch {
	case p.numberAfter("O"):
		p.unsupported("sets counted in outs")
	case p.take("TB"):
		return setRule{tiebreak: p.tiebreak(), rally: p.take("@RALLY")}
	case !p.sport.HasSets():
		p.expected(`"TB" and the points in a game of ` + p.sport.String())
	}
	games := p.number(`the games in a set, or "TB"`, 1, maxTarget)
	set := setRule{games: race{target: games}, noAd: p.take("NOAD")}
	switch {
	case p.take("WB"):
		margin := p.number("the games to win by", 1, maxTarget)
		if margin == 1 {
			set.games.cap = games
		} else if margin > 2 {
			p.unsupported("sets won by more than two games")
		}
	case p.take("/"):
		p.need("TB", `"TB"`)
		set.tiebreak, set.tiebreakAt = p.tiebreak(), games
		if p.take("@") {
			set.tiebreakAt = p.number("the games all at which the tiebreak comes", max(games, 2)-1, maxTarget)
		}
	}
	return set
}

func (p *codeParser) tiebreak() race {
	tiebreak := race{target: p.number("the points to play to", 1, maxTarget)}
	if p.take("NOAD") {
		tiebreak.cap = tiebreak.target
	}
	return tiebreak
}

// game returns the deuce at which a point decides the game, or 0.
func (p *codeParser) game() uint8 {
	start := p.at
	if p.digits() != "" && p.take("C") {
		p.unsupported("games of consecutive points")
	}
	p.at = start
	p.need("TN", `"TN"`)
	if p.at == len(p.code) || p.code[p.at] == '-' {
		return 0
	}
	deuce := p.number("the deuce that decides", 1, 99)
	p.need("D", `"D"`)
	return uint8(deuce)
}

// numberAfter reports whether a word and then a number come next. It consumes neither.
func (p *codeParser) numberAfter(word string) bool {
	ahead := *p
	return ahead.take(word) && ahead.digits() != ""
}

func (p *codeParser) refuseTimed() {
	if p.numberAfter("T") {
		p.unsupported("timed formats")
	}
}

// take consumes word, in either letter case, if it comes next.
func (p *codeParser) take(word string) bool {
	end := p.at + len(word)
	if end > len(p.code) || !strings.EqualFold(p.code[p.at:end], word) {
		return false
	}
	p.at = end
	return true
}

func (p *codeParser) need(word, what string) {
	if !p.take(word) {
		p.expected(what)
	}
}

func (p *codeParser) digits() string {
	start := p.at
	for p.at < len(p.code) && '0' <= p.code[p.at] && p.code[p.at] <= '9' {
		p.at++
	}
	return p.code[start:p.at]
}

func (p *codeParser) number(what string, least, most uint16) uint16 {
	start, digits := p.at, p.digits()
	n, err := strconv.ParseUint(digits, 10, 16)
	if digits == "" {
		p.expected(what)
	} else if err != nil || uint16(n) < least || uint16(n) > most {
		p.failAt(start, "%s must be from %d to %d, not %s", what, least, most, digits)
	}
	return uint16(n)
}

func (p *codeParser) expected(what string) {
	if p.at == len(p.code) {
		p.failAt(p.at, "expected %s, but the code ends", what)
	} else {
		p.failAt(p.at, "expected %s, found %q", what, p.code[p.at:])
	}
}

func (p *codeParser) failAt(offset int, format string, args ...any) {
	if p.fault == nil {
		p.fault = ruling.Errorf(ruling.BadRules, "format code %q goes wrong at character %d: %s", p.code, offset+1,
			fmt.Sprintf(format, args...))
	}
}

func (p *codeParser) unsupported(what string) {
	if p.fault == nil {
		p.fault = ruling.Errorf(ruling.Unsupported, "format code %q: %s are not supported", p.code, what)
	}
}
