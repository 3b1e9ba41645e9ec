package catalogue

import (
	"github.com/referee/referee/internal/tester/cases/plain"
	"github.com/referee/referee/internal/tester/contract"
)

func init() { add(repetitionEqualHashesCase) }

func repetitionEqualHashesCase() Case {
	return Case{
		ID:       "repetition-equal-hashes",
		Group:    "repetition-count",
		Contract: contract.ChessStatus.Contract,
		Title:    "Equal hashes are taken for a repetition",

		Symptom: `A draw by repetition is reported in an ending where no position has occurred three times.`,
		Cause: `Positions are compared by a hash that adds up small numbers for each piece and its square. One piece
			a step to the right and another a step to the left leave it as it was.`,
		Repair: `Compare the positions themselves, or at least use a wide random key for each pair of piece and
			square.`,
		DeadEnd: `Giving each square a wide random key, and each piece another. Two pieces that change places still
			leave the hash as it was.`,
		Impact:    `A game that is being won is drawn, and the position looks innocent in the report.`,
		Scope:     `Hashes with a structure that play meets. A chance collision of 64 bits is beyond any test.`,
		Reference: "https://github.com/bhlangonijr/chesslib/pull/16",

		Failure: plain.Chess{Threefold: func(_ *plain.Board, keys []plain.Key) bool {
			type hash struct {
				pieces uint64
				rest   plain.Key
			}
			times := map[hash]int{}
			var now hash
			for _, key := range keys {
				now = hash{rest: plain.Key{Turn: key.Turn, Rights: key.Rights, EnPassant: key.EnPassant}}
				for square, piece := range key.Squares {
					if piece != plain.Empty {
						now.pieces += 31*uint64(piece) + uint64(square)
					}
				}
				times[now]++
			}
			return times[now] >= 3
		}},
		Attempt: plain.Chess{Threefold: func(_ *plain.Board, keys []plain.Key) bool {
			type hash struct {
				pieces uint64
				rest   plain.Key
			}
			times := map[hash]int{}
			var now hash
			for _, key := range keys {
				now = hash{rest: plain.Key{Turn: key.Turn, Rights: key.Rights, EnPassant: key.EnPassant}}
				for square, piece := range key.Squares {
					if piece != plain.Empty {
						now.pieces += 0x9e3779b97f4a7c15*uint64(piece) + 1<<square
					}
				}
				times[now]++
			}
			return times[now] >= 3
		}},

		Variants: statuses(
			chessFixture{"the kings walk in opposite directions", "7k/p7/8/8/8/8/P7/3K4 w - - 0 1", "d1e1 h8g8 e1f1 g8f8", ""},
			chessFixture{"king and rook change places", "7k/8/8/8/8/8/8/1KR5 w - - 0 1",
				"c1c2 h8h7 c2c1 h7h8 b1b2 h8h7 c1b1 h7g8 b2c2 g8h7 c2c1 h7h8", ""},
			chessFixture{"a real repetition", "7k/p7/8/8/8/8/P7/3K4 w - - 0 1",
				"d1e1 h8h7 e1d1 h7h8 d1e1 h8h7 e1d1 h7h8", "threefold"},
		),
	}
}
