package rallylog

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/referee/referee/internal/play/racketgame"
	"github.com/referee/referee/racket"
)

// startsOf returns a match about to begin under each format that a log may have.
// A format that cannot reach the starting score is left out.
func startsOf(sport racket.Sport, options Options) ([]racket.Match, error) {
	formats, err := parseFormats(sport, options, racketgame.RealFormats(sport))
	var starts []racket.Match
	for _, format := range formats {
		start, refusal := racket.MatchFrom(format, options.From)
		if refusal == nil {
			starts = append(starts, start)
		}
		err = cmp.Or(err, refusal)
	}
	if len(starts) == 0 {
		return nil, err
	}
	return starts, nil
}

// parseFormats reads the user's rules if there are any, and else the codes.
func parseFormats(sport racket.Sport, options Options, codes []string) ([]racket.Format, error) {
	if options.Rules != "" {
		codes = []string{options.Rules}
	}
	formats := make([]racket.Format, len(codes))
	for i, code := range codes {
		var err error
		formats[i], err = racket.ParseFormat(sport, code)
		if err != nil {
			return nil, err
		}
	}
	return formats, nil
}

// withLength returns those of the formats that are the best of n. If they lack the sport's usual
// format at that length, it is put first. It returns none if no match can be the best of n.
func withLength(formats []racket.Format, n int) []racket.Format {
	sport := formats[0].Sport()
	usual, err := racket.ParseFormat(sport, "SET"+strconv.Itoa(n)+sport.Format().Code()[len("SET3"):])
	if err != nil {
		return nil
	}
	formats = slices.DeleteFunc(slices.Clone(formats), func(f racket.Format) bool { return f.BestOf() != n })
	if slices.Contains(formats, usual) {
		return formats
	}
	return slices.Insert(formats, 0, usual)
}

// matchAt takes a score that the scorer has written or accepted.
func matchAt(format racket.Format, score string) racket.Match {
	match, _ := racket.MatchFrom(format, score)
	return match
}
