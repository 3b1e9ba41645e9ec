package racket

// A Sport decides what a format code leaves unsaid, such as who serves.
type Sport uint8

// The sports.
const (
	Tennis Sport = iota
	Padel
	TableTennis
	Badminton
	Squash
	Pickleball
)

// sportRules hold everything that differs between the sports. No other file of this package names a sport.
type sportRules struct {
	name    string
	hasSets bool
	usual   settings
	// caps and serves give the usual value of those two settings, by the number of points in a game.
	caps, serves map[uint16]uint16

	order serveOrder
	court courtRule
	// sideOut is set if only the server scores, unless the code says @RALLY.
	sideOut        bool
	technicalFouls bool

	keepsEnds bool
	// halfway is the interval that comes with the change of ends in the middle of the last possible game.
	halfway Interval
	// halfwayRoundsDown puts the middle of a game to 11 at 5 points, and not at 6.
	halfwayRoundsDown bool
	// alwaysBreaksAbove, if it is not 0, gives that interval to every game played to more than so many points.
	alwaysBreaksAbove uint16
	// towelEvery is the points between towel breaks, or 0.
	towelEvery int32

	calls callStyle
	// presets start with the sport's usual format.
	presets []namedRules
}

type namedRules struct{ name, rules, summary string }

var sports = [...]sportRules{
	Tennis: {
		name: "tennis", hasSets: true, usual: settings{balls: [2]uint16{7, 9}},
		order: rotateByGames, court: courtByPointsPlayed,
		presets: []namedRules{
			{"tennis", "SET3-S:6/TB7", "best of 3 tiebreak sets"},
			{"best-of-5", "SET5-S:6/TB7", "best of 5 tiebreak sets"},
			{"grand-slam", "SET5-S:6/TB7-F:6/TB10", "best of 5, a tiebreak to 10 at 6-6 in the last"},
			{"grand-slam-3", "SET3-S:6/TB7-F:6/TB10", "best of 3, a tiebreak to 10 at 6-6 in the last"},
			{"wimbledon", "SET5-S:6/TB7-F:6/TB10", "since 2022: the same as grand-slam"},
			{"wimbledon-2019", "SET5-S:6/TB7-F:6/TB7@12", "2019 to 2021: a tiebreak at 12-12 in the last set"},
			{"wimbledon-2018", "SET5-S:6/TB7-F:6", "until 2018: no tiebreak in the last set"},
			{"advantage-final", "SET3-S:6/TB7-F:6", "best of 3, no tiebreak in the last"},
			{"match-tiebreak", "SET3-S:6/TB7-F:TB10", "a tiebreak to 10 in place of the third set"},
			{"tennis-doubles", "SET3-S:6/TB7+doubles", "doubles, best of 3 tiebreak sets"},
			{"tour-doubles", "SET3-S:6NOAD/TB7-F:TB10+doubles", "doubles, no-ad, a match tiebreak to 10"},
			{"no-ad", "SET3-S:6NOAD/TB7", "best of 3, a deciding point at deuce"},
			{"short-sets", "SET3-S:4/TB7", "sets to 4, a tiebreak at 4-4"},
			{"fast4", "SET3-S:4NOAD/TB5NOAD@3", "sets to 4, no-ad, first to 5 points at 3-3"},
			{"pro-set", "SET1-S:8/TB7", "one set to 8, a tiebreak at 8-8"},
			{"college-pro-set", "SET1-S:8/TB7@7", "one set to 8, a tiebreak at 7-7"},
		},
	},
	Padel: {
		name: "padel", hasSets: true, usual: settings{doubles: true, balls: [2]uint16{7, 9}},
		order: rotateByGames, court: courtByPointsPlayed,
		calls: callStyle{decidingDeuces: map[int32]string{1: "golden point", 3: "star point"}},
		presets: []namedRules{
			{"padel", "SET3-S:6/TB7", "best of 3 tiebreak sets, with advantages"},
			{"padel-golden", "SET3-S:6/TB7-G:TN1D", "golden point: the first deuce decides"},
			{"padel-star", "SET3-S:6/TB7-G:TN3D", "star point: the third deuce decides"},
		},
	},
	TableTennis: {
		name: "table-tennis", usual: settings{serves: 2}, serves: map[uint16]uint16{21: 5},
		order: rotateByPoints, court: courtRightInDoubles,
		halfway: TowelBreak, halfwayRoundsDown: true, towelEvery: 6,
		presets: []namedRules{
			{"table-tennis", "SET5-S:TB11", "best of 5 games to 11"},
			{"table-tennis-7", "SET7-S:TB11", "best of 7 games to 11"},
			{"table-tennis-doubles", "SET5-S:TB11+doubles", "doubles, best of 5 games to 11"},
		},
	},
	Badminton: {
		name: "badminton", usual: settings{nextServer: nextWinner},
		caps:  map[uint16]uint16{21: 30, 15: 21, 11: 15},
		order: winnerByScore, court: courtByServersScore,
		halfway: MidGameBreak, alwaysBreaksAbove: 11,
		calls: callStyle{love: true, handOut: "service over", gamePoint: true, interval: true},
		presets: []namedRules{
			{"badminton", "SET3-S:TB21", "best of 3 games to 21, capped at 30"},
			{"badminton-3x15", "SET3-S:TB15", "best of 3 games to 15, capped at 21"},
			{"badminton-doubles", "SET3-S:TB21+doubles", "doubles, best of 3 games to 21"},
		},
	},
	Squash: {
		name: "squash", usual: settings{nextServer: nextWinner},
		order: winnerInRotation, court: courtByServersChoice, keepsEnds: true,
		calls: callStyle{love: true, handOut: "hand out", gameBall: true},
		presets: []namedRules{
			{"squash", "SET5-S:TB11", "best of 5 games to 11"},
			{"squash-3", "SET3-S:TB11", "best of 3 games to 11"},
			{"squash-doubles", "SET3-S:TB11NOAD+doubles", "doubles, best of 3 games, first to 11"},
		},
	},
	Pickleball: {
		name: "pickleball", usual: settings{doubles: true},
		order: winnerOnTheRight, court: courtByServersScore, sideOut: true, technicalFouls: true,
		halfway: MidGameBreak,
		calls:   callStyle{numbersOnly: true, handOut: "side out"},
		presets: []namedRules{
			{"pickleball", "SET3-S:TB11", "doubles, side-out scoring, best of 3 games to 11"},
			{"pickleball-singles", "SET3-S:TB11+singles", "singles, side-out scoring, best of 3 games to 11"},
			{"pickleball-15", "SET1-S:TB15", "doubles, side-out scoring, one game to 15"},
			{"pickleball-rally", "SET3-S:TB11@RALLY", "doubles, rally scoring, best of 3 games to 11"},
		},
	},
}

// Sports returns every sport.
func Sports() []Sport {
	all := make([]Sport, len(sports))
	for i := range all {
		all[i] = Sport(i)
	}
	return all
}

// SportNamed returns the sport whose String is name.
func SportNamed(name string) (Sport, bool) {
	for i := range sports {
		if sports[i].name == name {
			return Sport(i), true
		}
	}
	return 0, false
}

// String returns the name that records use, such as "table-tennis".
func (s Sport) String() string { return sports[s].name }

// HasSets reports whether points make games and games make sets, as in tennis
// and padel. In the other sports a match is a few long games, counted in points.
func (s Sport) HasSets() bool { return sports[s].hasSets }

func (m *Match) sport() *sportRules { return &sports[m.format.sport] }
