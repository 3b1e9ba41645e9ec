package probe

import (
	"fmt"
	"strings"

	"github.com/referee/referee/internal/tester/contract"
	"github.com/referee/referee/racket"
)

func traitsOfRallies(in contract.Rallies, _ Sample) (t traits) {
	after, _ := in.Match() // only legal inputs are asked
	t.addFormat(in, after.Format())
	if in.Play == "" {
		return t
	}
	last := len(in.Play) - 1
	winner := racket.Side(in.Play[last] - 'A')
	in.Play = in.Play[:last]
	before, _ := in.Match()
	progress := new(before).Rally(winner)

	t.either(progress >= racket.GameWon, "the last rally ends a game", "the last rally does not end a game")
	t.add(after.Format().Sport().HasSets() && progress >= racket.SetWon, "the last rally ends a set")
	t.either(after.Over(), "the match is over", "the match is not over")
	t.add(before.InTiebreak(), "the last rally is in a tiebreak")
	t.add(before.InTiebreak() && progress >= racket.GameWon, "the last rally ends a tiebreak")
	t.add(!before.InTiebreak() && after.InTiebreak(), "a tiebreak is about to start")
	t.add(before.DecidingPoint(), "the last rally is a deciding point")
	t.add(true, winner.String()+" wins the last rally")
	t.either(winner == before.Server(), "the server wins the last rally", "the receiver wins the last rally")

	isLevel := after.Points()[racket.A] == after.Points()[racket.B]
	t.add(isLevel && progress < racket.GameWon, "the points are level")
	for _, least := range []int{3, 6, 10, 20} {
		t.add(min(before.Points()[racket.A], before.Points()[racket.B]) >= least,
			fmt.Sprintf("both sides have %d points or more before the last rally", least))
	}
	for _, least := range []int{5, 6} {
		t.add(after.Format().Sport().HasSets() && min(before.Games()[racket.A], before.Games()[racket.B]) >= least,
			fmt.Sprintf("both sides have %d games or more before the last rally", least))
	}
	t.either((after.Points()[racket.A]+after.Points()[racket.B])%2 == 1,
		"an odd number of points has been played in the game", "an even number of points has been played in the game")
	t.addSets(&after)
	return t
}

func (t *traits) addFormat(in contract.Rallies, format racket.Format) {
	t.add(format.Code() != format.Sport().Format().Code(), "the format is not the usual one")
	t.add(strings.Contains(in.Rules, "NOAD"), "the format has no-ad scoring")
	t.add(strings.Contains(in.Rules, "-F:"), "the format has its own rule for the last set")
	t.either(format.Doubles(), "it is doubles", "it is singles")
	t.add(true, "the sport is "+format.Sport().String())
	t.add(true, "the format is "+in.Rules)
}

func (t *traits) addSets(match *racket.Match) {
	part, won := "set", match.SetsWon()
	if !match.Format().Sport().HasSets() {
		part = "game"
	}
	played := won[racket.A] + won[racket.B]
	t.either(played > 0, "the first "+part+" is over", "it is the first "+part)
	t.add(played >= match.Format().BestOf()-1, "the match has reached its last possible "+part)
}

func traitsOfTennisGame(points string, _ Sample) (t traits) {
	a, b := strings.Count(points, "A"), strings.Count(points, "B")
	t.add(min(a, b) >= 3, "both sides win three points or more")
	t.add(min(a, b) >= 4, "both sides win four points or more")
	t.add(a > b, "A wins more points")
	t.add(b > a, "B wins more points")
	t.add(a+b < len(points), "there is a character other than A and B")
	t.add(len([]rune(points)) < len(points), "there is a character outside ASCII")
	return t
}
