package scan

import (
	"fmt"
	"strings"

	"github.com/referee/referee/internal/lazy"
)

// Letters are the piece letters of a language other than English.
type Letters struct {
	// Code is the language's ISO 639-1 code, and Name its English name.
	Code, Name string
	// pieces has the king, queen, rook, bishop, knight and pawn.
	pieces string
}

// Languages lists the letters that can be read.
var Languages = []*Letters{
	{"de", "German", "KDTLSB"}, {"fr", "French", "RDTFCP"}, {"es", "Spanish", "RDTACP"}, {"it", "Italian", "RDTACP"},
	{"pt", "Portuguese", "RDTBCP"}, {"nl", "Dutch", "KDTLPO"}, {"sv", "Swedish", "KDTLSB"}, {"da", "Danish", "KDTLSB"},
	{"no", "Norwegian", "KDTLSB"}, {"fi", "Finnish", "KDTLRP"}, {"is", "Icelandic", "KDHBRP"}, {"et", "Estonian", "KLVORP"},
	{"pl", "Polish", "KHWGSP"}, {"cs", "Czech", "KDVSJP"}, {"hu", "Hungarian", "KVBFHG"}, {"ro", "Romanian", "RDTNCP"},
	{"ru", "Russian", "РФЛСКП"},
}

// LettersOf finds a language by its code or name. English is nil.
func LettersOf(language string) (*Letters, error) {
	if language == "" || strings.EqualFold(language, "en") || strings.EqualFold(language, "English") {
		return nil, nil
	}
	codes := []string{"en"}
	for _, letters := range Languages {
		if strings.EqualFold(language, letters.Code) || strings.EqualFold(language, letters.Name) {
			return letters, nil
		}
		codes = append(codes, letters.Code)
	}
	return nil, fmt.Errorf("the piece letters of %q are not known; those known are %s", language, strings.Join(codes, ", "))
}

// English rewrites a move's piece letters.
func (l *Letters) English(move string) string {
	// No piece's move starts with O and has another, as castling does.
	if l == nil || strings.HasPrefix(move, "O") && strings.Count(move, "O") > 1 {
		return move
	}
	return strings.Map(l.englishLetter, cyrillic.Replace(move))
}

// cyrillic shortens the king's two letters, and mends the files that look like Latin ones.
var cyrillic = strings.NewReplacer("Кр", "Р", "а", "a", "с", "c", "е", "e", "х", "x")

func (l *Letters) englishLetter(letter rune) rune {
	for i, piece := range []rune(l.pieces) {
		if letter == piece {
			return rune("KQRBNP"[i])
		}
	}
	return letter
}

// englishMoves finds the moves of exported PGN. It finds tags and comments too, so that they can be passed over.
var englishMoves = lazy.Regexp(`(?m)^\[.*|\{[^}]*\}|;.*|\b[KQRBN][a-h1-8x@]+|=[KQRBN]`)

// Translate rewrites the moves of a game in export format, from English letters to these.
func (l *Letters) Translate(pgn []byte) []byte {
	if l == nil {
		return pgn
	}
	var pairs []string
	for i, piece := range []rune(l.pieces) {
		pairs = append(pairs, "KQRBNP"[i:i+1], strings.Replace(string(piece), "Р", "Кр", 1))
	}
	letters := strings.NewReplacer(pairs...)
	return englishMoves().ReplaceAllFunc(pgn, func(found []byte) []byte {
		if strings.ContainsRune("[{;", rune(found[0])) {
			return found
		}
		return []byte(letters.Replace(string(found)))
	})
}
