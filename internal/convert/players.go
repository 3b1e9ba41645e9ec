package convert

import (
	"cmp"
	"slices"
	"strings"

	"github.com/referee/referee/internal/record"
)

// Spellings counts the games under each spelling of a player's name.
type Spellings map[string]int

// A Renaming suggests that one spelling stands for the player of another.
type Renaming struct {
	From, To string
	// Games counts those under From, and GamesOfTo those under To.
	Games, GamesOfTo int
	// Candidates is set in place of To if the spelling could be any of several players.
	Candidates []string
}

type spelling struct {
	written string
	name    record.Name
	games   int
}

// rank orders spellings by whether they have two whole words, whether they have the form
// "Surname, Given", how much more they say, and how often they are used.
func (s *spelling) rank() []int {
	const twoWords = 6
	form := strings.Count(s.written, ", ")
	if s.name.HasGivenName() {
		return []int{min(s.name.Fullness(), twoWords), 1, s.name.Fullness(), form, s.games}
	}
	return []int{min(s.name.Fullness(), twoWords), 0, s.name.Fullness(), form, s.games}
}

// yieldsTo reports whether another spelling may be of the same player, and is better.
func (s *spelling) yieldsTo(other *spelling) bool {
	isBetter := cmp.Or(slices.Compare(other.rank(), s.rank()), strings.Compare(s.written, other.written)) > 0
	return isBetter && s.name.MayBe(other.name)
}

// Renamings suggests a better spelling for each that has one, in the order of the better ones.
func (s Spellings) Renamings() (renamings []Renaming) {
	var all []*spelling
	bySurname := map[string][]*spelling{}
	for written, games := range s {
		if strings.ContainsAny(written, ":/&+") {
			continue // a pair or a team
		}
		each := &spelling{written, record.ParseName(written), games}
		all = append(all, each)
		for _, key := range each.name.Surnames() {
			bySurname[key] = append(bySurname[key], each)
		}
	}
	for _, each := range all {
		var better []*spelling
		for _, key := range each.name.Surnames() {
			for _, other := range bySurname[key] {
				if each.yieldsTo(other) && !slices.Contains(better, other) {
					better = append(better, other)
				}
			}
		}
		if better != nil {
			renamings = append(renamings, renamingOf(each, better))
		}
	}
	slices.SortFunc(renamings, func(a, b Renaming) int {
		return cmp.Or(strings.Compare(cmp.Or(a.To, a.From), cmp.Or(b.To, b.From)), strings.Compare(a.From, b.From))
	})
	return renamings
}

// renamingOf picks the best of the better spellings, unless they are of several players.
func renamingOf(s *spelling, better []*spelling) Renaming {
	best := slices.DeleteFunc(slices.Clone(better), func(each *spelling) bool {
		return slices.ContainsFunc(better, each.yieldsTo)
	})
	renaming := Renaming{From: s.written, Games: s.games}
	if len(best) == 1 {
		renaming.To, renaming.GamesOfTo = best[0].written, best[0].games
		return renaming
	}
	for _, each := range best {
		renaming.Candidates = append(renaming.Candidates, each.written)
	}
	slices.Sort(renaming.Candidates)
	return renaming
}
