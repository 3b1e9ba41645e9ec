package plain

import (
	"fmt"
	"regexp"
	"strings"
)

// Rallies is a match of a racket sport.
type Rallies struct {
	Game  string `json:"game,omitempty"`
	Rules string `json:"rules"`
	Play  string `json:"play"`
}

// A Side is a player or a pair.
type Side int

// The sides.
const (
	A Side = iota
	B
)

// Other returns the opposing side.
func (s Side) Other() Side { return 1 - s }

// After returns who has the turn once it has passed a number of times from this side.
func (s Side) After(changes int) Side { return Side((int(s) + changes) % 2) }

func (s Side) name() *string {
	name := "AB"[s : s+1]
	return &name
}

// A SetRule says how one set is played, or in a sport that is counted in points, one game.
type SetRule struct {
	// Games is 0 when the set is only a tiebreak.
	Games int
	NoAd  bool
	// Tiebreak is the number after TB, and 0 in an advantage set. At is the games all at which it is played.
	Tiebreak, At int
	TiebreakNoAd bool
}

// A Format is the rules of a match.
type Format struct {
	BestOf int
	// Set is the rule after S. Final is the rule after F, or else the same.
	Set, Final SetRule
	// DecidingDeuce is the number after TN, or 0.
	DecidingDeuce int
}

var (
	matchCode = regexp.MustCompile(`^SET(\d)-S:([^-]+)(?:-G:TN(\d+)D)?(?:-F:([^-]+))?$`)
	setCode   = regexp.MustCompile(`^(\d*)(NOAD)?/?(?:TB(\d+)(NOAD)?(?:@(\d+))?)?$`)
)

func readFormat(code string) Format {
	parts := matchCode.FindStringSubmatch(code)
	format := Format{BestOf: Number(parts[1]), Set: readSet(parts[2]), DecidingDeuce: Number(parts[3])}
	format.Final = format.Set
	if parts[4] != "" {
		format.Final = readSet(parts[4])
	}
	return format
}

func readSet(code string) SetRule {
	parts := setCode.FindStringSubmatch(code)
	rule := SetRule{Games: Number(parts[1]), NoAd: parts[2] != "", At: Number(parts[1])}
	rule.Tiebreak = Number(parts[3])
	rule.TiebreakNoAd = parts[4] != ""
	if parts[5] != "" {
		rule.At = Number(parts[5])
	}
	return rule
}

// RuleOf returns the rule of a set, counted from 0.
func RuleOf(f Format, set int) SetRule {
	if set == f.BestOf-1 {
		return f.Final
	}
	return f.Set
}

// A Standing says how a match stands. It has a server while the match is on, and then a winner.
type Standing struct {
	Score  string  `json:"score"`
	Server *string `json:"server"`
	Winner *string `json:"winner"`
}

// A RacketStanding also says whether ends change before the next rally.
type RacketStanding struct {
	Standing
	ChangeEnds bool `json:"change_ends"`
}

func finished(score []string, winner Side) RacketStanding {
	return RacketStanding{Standing: Standing{Score: strings.Join(score, " "), Winner: winner.name()}}
}

func inPlay(score []string, server Side, changeEnds bool) RacketStanding {
	return RacketStanding{Standing{Score: strings.Join(score, " "), Server: server.name()}, changeEnds}
}

func pair(score [2]int) string { return fmt.Sprintf("%d-%d", score[A], score[B]) }

// calls names the points of a game of tennis.
var calls = []string{"0", "15", "30", "40"}
