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

// sportRules hold everything that differs between the sports. Apart from the presets, no other file names a sport.
type sportRules struct {
	name, usualCode string
	hasSets         bool
	usual           settings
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
}

var sports = [...]sportRules{
	Tennis: {
		name: "tennis", usualCode: "SET3-S:6/TB7", hasSets: true, usual: settings{balls: [2]uint16{7, 9}},
		order: rotateByGames, court: courtByPointsPlayed,
	},
	Padel: {
		name: "padel", usualCode: "SET3-S:6/TB7", hasSets: true, usual: settings{doubles: true, balls: [2]uint16{7, 9}},
		order: rotateByGames, court: courtByPointsPlayed,
		calls: callStyle{decidingDeuces: map[int32]string{1: "golden point", 3: "star point"}},
	},
	TableTennis: {
		name: "table-tennis", usualCode: "SET5-S:TB11", usual: settings{serves: 2}, serves: map[uint16]uint16{21: 5},
		order: rotateByPoints, court: courtRightInDoubles,
		halfway: TowelBreak, halfwayRoundsDown: true, towelEvery: 6,
	},
	Badminton: {
		name: "badminton", usualCode: "SET3-S:TB21", usual: settings{nextServer: nextWinner},
		caps:  map[uint16]uint16{21: 30, 15: 21, 11: 15},
		order: winnerByScore, court: courtByServersScore,
		halfway: MidGameBreak, alwaysBreaksAbove: 11,
		calls: callStyle{love: true, handOut: "service over", gamePoint: true, interval: true},
	},
	Squash: {
		name: "squash", usualCode: "SET5-S:TB11", usual: settings{nextServer: nextWinner},
		order: winnerInRotation, court: courtByServersChoice, keepsEnds: true,
		calls: callStyle{love: true, handOut: "hand out", gameBall: true},
	},
	Pickleball: {
		name: "pickleball", usualCode: "SET3-S:TB11", usual: settings{doubles: true},
		order: winnerOnTheRight, court: courtByServersScore, sideOut: true, technicalFouls: true,
		halfway: MidGameBreak,
		calls:   callStyle{numbersOnly: true, handOut: "side out"},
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
