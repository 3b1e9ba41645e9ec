package pipeline_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/referee/referee/internal/pipeline"
	"github.com/referee/referee/internal/read/files"
	"github.com/referee/referee/ruling"
)

func TestRecordsThatAreLeftOutAreStillCounted(t *testing.T) {
	const tags = "[Event \"Réti Memorial\"]\n[Result \"1-0\"]\n\n"
	faulty := []string{"1. e4 e4 1-0", "1. e4 e5 0-1", "1. e4 {\xff} 1-0"}
	random := rand.New(rand.NewPCG(1, 2))
	var file strings.Builder
	for range 50_000 {
		moves := []string{"1. d4 1-0", "1. e4 e5 2. Nf3 1-0"}[random.IntN(2)]
		if kind := random.IntN(3000); kind < len(faulty) {
			moves = faulty[kind]
		}
		file.WriteString(tags + moves + "\n\n")
	}
	check := func(jobs int, faultsOnly bool) (summary pipeline.Summary, delivered int, faulty []ruling.Verdict) {
		sink, options := chessVerdicts{t: t}, pipeline.Options{Jobs: jobs}
		options.Judging.Brief, options.Judging.FaultsOnly = true, faultsOnly
		source := files.Stream("games.pgn", strings.NewReader(file.String()))
		summary, err := pipeline.Run(t.Context(), []files.Source{source}, options, &sink)
		if err != nil {
			t.Fatal(err)
		}
		return summary, len(sink.all), slices.DeleteFunc(sink.all, func(v ruling.Verdict) bool { return len(v.Faults) == 0 })
	}
	wantSummary, all, want := check(1, false)
	for _, jobs := range []int{1, 3} {
		summary, delivered, got := check(jobs, true)
		if !reflect.DeepEqual(summary, wantSummary) || !reflect.DeepEqual(got, want) {
			t.Errorf("with %d jobs: got %+v and %v, want %+v and %v", jobs, summary, got, wantSummary, want)
		}
		if delivered == all || len(want) < 10 {
			t.Errorf("%d of %d records were delivered, and %d have faults, which tests too little", delivered, all, len(want))
		}
	}
}
