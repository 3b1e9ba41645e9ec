package plain

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/racket"
)

// A SetRule says how one set is played.
type SetRule struct {
	// Games is 0 when the set is a match tiebreak.
	Games int
	NoAd  bool
	// Tiebreak is the points that win the tiebreak at At games all, and 0 in an advantage set.
	Tiebreak, At int
	TiebreakNoAd bool
}

// A Format is a match format.
type Format struct {
	Sport      racket.Sport
	BestOf     int
	Set, Final SetRule
	// DecidingDeuce is the deuce at which one point wins the game, or 0.
	DecidingDeuce int
}

// RuleOf returns the rule of a set, counted from 0.
func (f Format) RuleOf(set int) SetRule {
	if set == f.BestOf-1 {
		return f.Final
	}
	return f.Set
}

var (
	matchCode = regexp.MustCompile(`^SET(\d)-S:([^-]+)(?:-G:TN(\d+)D)?(?:-F:([^-]+))?$`)
	setCode   = regexp.MustCompile(`^(\d*)(NOAD)?/?(?:TB(\d+)(NOAD)?(?:@(\d+))?)?$`)
)

// readFormat has package racket check the rules, and spell them as a code. It reports
// false for what is beyond the models: settings, and events other than rallies.
func readFormat(in contract.Rallies) (Format, bool) {
	sport, _ := racket.SportNamed(cmp.Or(in.Game, racket.Tennis.String()))
	checked, err := racket.ParseFormat(sport, in.Rules)
	if err != nil || checked.String() != checked.Code() || strings.Trim(in.Play, "AB") != "" {
		return Format{}, false
	}
	parts := matchCode.FindStringSubmatch(checked.Code())
	if parts == nil || !setCode.MatchString(parts[2]) || !setCode.MatchString(parts[4]) {
		return Format{}, false
	}
	format := Format{Sport: sport, BestOf: number(parts[1]), Set: readSet(parts[2]), Final: readSet(parts[2]), DecidingDeuce: number(parts[3])}
	if parts[4] != "" {
		format.Final = readSet(parts[4])
	}
	return format, true
}

func readSet(code string) SetRule {
	parts := setCode.FindStringSubmatch(code)
	rule := SetRule{Games: number(parts[1]), NoAd: parts[2] != "", Tiebreak: number(parts[3]), TiebreakNoAd: parts[4] != "", At: number(parts[1])}
	if parts[5] != "" {
		rule.At = number(parts[5])
	}
	return rule
}

// number reads digits that a pattern has matched, of which there may be none.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
