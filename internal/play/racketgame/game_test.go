package racketgame_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/referee/referee/internal/play/racketgame"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/racket"
)

func played(t *testing.T, name, rules, from string, events ...string) *racketgame.Game {
	t.Helper()
	sport, _ := racket.SportNamed(name)
	card, err := racketgame.Start(sport, record.Record{Game: name, Rules: rules, From: from})
	for i := 0; err == nil && i < len(events); i++ {
		_, err = card.Play(events[i])
	}
	if err != nil {
		t.Fatal(err)
	}
	return card
}

func TestTheViewOfADoublesTiebreak(t *testing.T) {
	card := played(t, "tennis", "tennis-doubles", "6-5 0-40", strings.Fields("B A ace fault fault A A A")...)
	view := card.View([2]string{"Lee / Kim", "Roy / Ito"})
	got := fmt.Sprint(view.Score, view.Tiebreak, view.Points, view.Prompts.ChangeEnds, view.BigPoint, view.Momentum,
		view.Stats[racket.B].Aces)
	if want := "6-6 5-1true [5 1] true [ ]B.ABAAAA1"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if serve := view.Serve; serve.Server != "B2" || serve.ServerName != "Ito" || serve.Court != "right" {
		t.Errorf("got the serve %+v", serve)
	}
}

func TestWhatAnEventWon(t *testing.T) {
	for _, c := range [][4]string{
		{"tennis", "", "ace", "A point"},
		{"tennis", "", "fault", " "},
		{"tennis", "", "warning:B", " "},
		{"tennis", "", "penalty-point:A", "B point"},
		{"tennis", "", "penalty-game:A", "B game"},
		{"tennis", "5-0 0-40", "B", "B game"},
		{"tennis", "5-0 40-0", "A", "A set"},
		{"tennis", "", "retire:A", "B match"},
		{"squash", "10-3", "A", "A game"},
		{"pickleball", "", "B", "B "},
	} {
		latest := played(t, c[0], "", c[1], c[2]).Latest()
		if got := string(latest.Side) + " " + latest.Won; got != c[3] {
			t.Errorf("%q: got %q", c, got)
		}
	}
}

func TestUndoGivesTheViewThatWas(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, sport := range racket.Sports() {
		card := played(t, sport.String(), "", "")
		views := []racketgame.View{card.View([2]string{})}
		for range 2000 {
			if random.IntN(5) < 2 && len(views) > 1 {
				card.Undo()
				views = views[:len(views)-1]
			} else if _, err := card.Play([]string{"A", "B", "ace", "fault", "let"}[random.IntN(5)]); err == nil {
				views = append(views, card.View([2]string{}))
			}
			if got, want := card.View([2]string{}), views[len(views)-1]; !reflect.DeepEqual(got, want) {
				t.Fatalf("%s: got %+v, want %+v", sport, got, want)
			}
		}
	}
}
