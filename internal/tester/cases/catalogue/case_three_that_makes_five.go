package catalogue

import (
	"slices"

	"github.com/referee/referee/grid"
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(threeThatMakesFiveCase) }

func threeThatMakesFiveCase() Case {
	return Case{
		ID:       "three-that-makes-five",
		Group:    "renju-fouls",
		Contract: contract.GridGame.Contract,
		Title:    "A three is counted although its straight four would make five",

		Symptom: `In renju the first player loses by a double three, though the only stone that makes one of them a
			straight four also makes five.`,
		Cause: `A three is taken to be real if the stone that makes its straight four is allowed, and a stone that
			makes five always is.`,
		Repair: `Go by the definition: a three becomes a straight four by one stone that does not also make five,
			and is not forbidden.`,
		DeadEnd: `Discounting a three if any stone that makes its straight four also makes five. A three can have
			two such stones, and one is enough.`,
		Impact:    `A legal move loses the game. Referee itself once ruled this way.`,
		Scope:     `Double threes of the first player. The reference brings the fault in, as a fix.`,
		Reference: "https://github.com/renju-note/quintet/pull/124",

		Failure: plain.Grid{Fouls: fiveIsAllowed}.Implementation(),
		Attempt: plain.Grid{Fouls: anyFiveSpoilsTheThree}.Implementation(),
		Rules:   []string{"grid.foulSearch.doubleThree", "grid.foulSearch.makesStraightFour"},
		Variants: oneVariant(
			game("the three's one stone makes five", "renju", "15x15", "g4 a1 g5 a3 g6 a5 g7 a7 f8 a9 i8 a11 h9 a13 h10 c1 h8", "playing"),
			game("one of its two stones makes five", "renju", "15x15", "f4 a1 f5 a3 f6 a5 f7 a7 g8 a9 i8 a11 h9 a13 h10 c1 h8", "O"),
			game("no stone makes five", "renju", "15x15", "f8 a1 i8 a3 h9 a5 h10 a7 h8", "O"),
		),
	}
}

// fiveIsAllowed asks only that some stone is not forbidden.
func fiveIsAllowed(p *plain.Position) bool {
	return foulsByThrees(p, func(fours []*plain.Position) bool {
		return slices.ContainsFunc(fours, func(four *plain.Position) bool { return four.Foul() == "" })
	})
}

// anyFiveSpoilsTheThree tests the three, where it should test each stone.
func anyFiveSpoilsTheThree(p *plain.Position) bool {
	return foulsByThrees(p, func(fours []*plain.Position) bool {
		allowed := slices.ContainsFunc(fours, func(four *plain.Position) bool { return four.Foul() == "" })
		return allowed && !slices.ContainsFunc(fours, (*plain.Position).Wins)
	})
}

// foulsByThrees counts the lines that pass a test of their straight fours. The other fouls are judged rightly.
func foulsByThrees(p *plain.Position, isThree func(fours []*plain.Position) bool) bool {
	if p.Game != "renju" || p.Mark != 'X' {
		return false
	}
	threes := 0
	for _, direction := range plain.Directions {
		if isThree(p.StraightFours(direction)) {
			threes++
		}
	}
	foul := p.Foul()
	return threes >= 2 || foul == grid.Overline || foul == grid.DoubleFour
}
