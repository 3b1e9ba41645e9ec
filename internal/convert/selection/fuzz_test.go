package selection

import (
	"reflect"
	"testing"

	"github.com/referee/referee/chess"
	"github.com/referee/referee/internal/anychess"
	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
)

// FuzzWhere holds that a condition is refused or decides, and that the tags never rule out a game that it wants.
func FuzzWhere(f *testing.F) {
	for _, condition := range []string{
		`rating1 > 2000 && won("Anand")`, `date >= "2019-05" or tags.ECO not in ["B20", "C00"]`,
		`tags.PlyCount > 1 and events < 80`,
		`(rating2 ?? 0) == 0 && player1 matches "^A"`, `any([player1, player2], # contains "a")`,
		`let n = number(tags.Round); n != null`,
		`events > 1;`, `events > 1 // a remark`,
	} {
		f.Add(condition)
	}
	tags := record.Tags{
		{Name: "Date", Value: "2019.05.??"}, {Name: "WhiteElo", Value: "2750"}, {Name: "PlyCount", Value: "2"},
	}
	record := record.Record{Game: "chess", Play: "e4 c5", Players: [2]string{"Anand, V", "?"}, Tags: tags}
	judged := judge.Record(record, judge.Options{Keep: judge.KeepAll})
	f.Fuzz(func(t *testing.T, condition string) {
		s, err := New(Conditions{Where: []string{condition}})
		if err != nil {
			return
		}
		if wanted, _, err := s.Wants(&judged); err == nil && wanted && !s.MayWant(judged.Played.Tags) {
			t.Fatalf("%s holds, but the tags rule it out", condition)
		}
	})
}

// FuzzTarget holds that changing the colours round twice changes nothing, and that once changes nothing at the start.
func FuzzTarget(f *testing.F) {
	for _, written := range []string{
		chess.Start().FEN(), "8/pp6/8/8/8/8/8/4K3", "r~3k3/8/8/8/8/8/8/4K3[Qp] b",
		"KRP*vKR?P+", "QR+B+N+P+ v QR+B+N+P*",
	} {
		f.Add(written)
	}
	start := anychess.Wrap(new(chess.Start()), nil)
	f.Fuzz(func(t *testing.T, written string) {
		for _, parse := range []func(string) (target, error){parsePosition, parsePattern, parseMaterial} {
			read, err := parse(written)
			if err != nil {
				continue
			}
			if again := read.otherColors().otherColors(); !reflect.DeepEqual(again, read) {
				t.Fatalf("%q is %+v, and turned over twice %+v", written, read, again)
			}
			read.hasTurn = false
			if other := read.otherColors(); read.matches(start) != other.matches(start) {
				t.Fatalf("%q matches the start in only one colouring", written)
			}
		}
	})
}
