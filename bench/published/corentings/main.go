// An adapter for corentings/chess.
package main

import (
	"encoding/json"
	"log"
	"os"
	"slices"

	"github.com/corentings/chess/v2"
)

type line struct {
	FEN      string
	Moves    []string
	Try, SAN string
}

func main() {
	for in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout); in.More(); {
		var request struct {
			ID, Input json.RawMessage
			Contract  string
		}
		if err := in.Decode(&request); err != nil {
			log.Fatal(err)
		}
		reply := map[string]any{"id": request.ID}
		if answer := contracts[request.Contract]; answer == nil {
			reply["unsupported"] = true
		} else if game, l, err := play(request.Input); err != nil {
			reply["error"] = err.Error()
		} else {
			reply["answer"] = answer(game, l)
		}
		if err := out.Encode(reply); err != nil {
			log.Fatal(err)
		}
	}
}

func play(input []byte) (*chess.Game, line, error) {
	var l line
	if err := json.Unmarshal(input, &l); err != nil {
		return nil, l, err
	}
	start, err := chess.FEN(l.FEN)
	if err != nil {
		return nil, l, err
	}
	game := chess.NewGame(start)
	for _, uci := range l.Moves {
		if err := game.PushNotationMove(uci, chess.UCINotation{}, nil); err != nil {
			return nil, l, err
		}
	}
	return game, l, nil
}

var contracts = map[string]func(*chess.Game, line) any{
	"chess-moves": func(game *chess.Game, _ line) any {
		moves := []string{}
		for _, move := range game.ValidMoves() {
			moves = append(moves, move.String())
		}
		return moves
	},
	"chess-fen": func(game *chess.Game, _ line) any { return game.FEN() },
	"chess-try": func(game *chess.Game, l line) any {
		if game.PushNotationMove(l.Try, chess.UCINotation{}, nil) != nil {
			return "illegal"
		}
		return game.FEN()
	},
	"chess-read-san": func(game *chess.Game, l line) any {
		move, err := chess.AlgebraicNotation{}.Decode(game.Position(), l.SAN)
		if err != nil {
			return "illegal"
		}
		return move.String()
	},
	// It tells check and material only as the cause of a move or an ending, so those are left out.
	"chess-status": func(game *chess.Game, _ line) any {
		status, draws := game.Position().Status(), game.EligibleDraws()
		return map[string]bool{
			"checkmate": status == chess.Checkmate,
			"stalemate": status == chess.Stalemate,
			"threefold": slices.Contains(draws, chess.ThreefoldRepetition),
			"fifty":     slices.Contains(draws, chess.FiftyMoveRule) && status != chess.Checkmate,
		}
	},
}
