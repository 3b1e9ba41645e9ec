package plain

// Tally returns the points of A and of B in one game. A character that it refuses is returned too.
func Tally(rallies string) (a, b int, refused string) {
	for _, rally := range rallies {
		switch rally {
		case 'A':
			a++
		case 'B':
			b++
		default:
			return a, b, string(rally)
		}
		if GameOver(a, b) {
			break
		}
	}
	return a, b, ""
}

// GameOver reports whether either side has won the game.
func GameOver(a, b int) bool { return max(a, b) >= 4 && max(a-b, b-a) >= 2 }

func (steps *TennisGame) answerTennisGame(rallies string) (string, error) {
	a, b, refused := steps.Tally(rallies)
	leader := "A"
	if b > a {
		leader = "B"
	}
	switch {
	case refused != "":
		return "invalid point " + refused, nil
	case GameOver(a, b):
		return "game " + leader, nil
	case min(a, b) < 3:
		return calls[a] + "-" + calls[b], nil
	case a == b:
		return "deuce", nil
	}
	return "advantage " + leader, nil
}
