package games

import (
	"iter"

	"github.com/referee/referee/internal/play"
	"github.com/referee/referee/internal/record"
)

// Replay plays a valid record of a racket or grid game, and returns it as the game in progress writes it.
// If visit is not nil, it sees the game after each event.
func Replay(record record.Record, visit func(play.Game)) record.Record {
	g, err := Start(record)
	reader, reads := g.(interface {
		Events(play string) iter.Seq[string]
	})
	if err != nil || !reads {
		return record
	}
	for event := range reader.Events(record.Play) {
		if _, err := g.Play(event); err != nil {
			break // a valid record may go on after its end
		}
		if visit != nil {
			visit(g)
		}
	}
	return g.Record()
}
