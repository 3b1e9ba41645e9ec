package charset_test

import (
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/internal/text/charset"
)

var western = strings.Split("Réti|Hübner, Robert|Ståhlberg|Ólafsson, Friðrik|Peña|½-½|São João|Sämisch – Grünfeld “x”|"+
	"Bjørn|Þórhallsson, Þröstur|François André|Kasparov’s|Gonçalves, Conceição|Jääskeläinen|Größe|±|\u00a0|Émile|"+
	"Ångström|MÜLLER|Öztürk|Çelik|L'été à Noël|Weiß|2…Nc6|Nº 1|20°|£5|é|ÿ|© 2020|«très»|¿Qué?|–|Zoë|Päällysaho", "|")

func game(name string) string { return "[White \"" + name + "\"]\n[Black \"Roy\"]\n\n1. e4 e5 *\n\n" }

func expect(t *testing.T, want string, savedIn, named encoding.Encoding) {
	t.Helper()
	saved, err := savedIn.NewEncoder().String(want)
	if err != nil {
		t.Fatal(err)
	}
	got, err := io.ReadAll(charset.NewReader(iotest.DataErrReader(strings.NewReader(saved)), named))
	if text.String(got) != want || err != nil {
		t.Errorf("%.200q in %v is read as %.200q, %v", want, savedIn, got, err)
	}
}

func TestWesternTextIsReadInEveryUsualSet(t *testing.T) {
	sets := []encoding.Encoding{
		charmap.Windows1252, unicode.UTF8, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, name := range western {
		several := ""
		for range 2 + random.IntN(8) {
			several += game(western[random.IntN(len(western))])
		}
		for _, set := range sets {
			expect(t, game(name), set, nil)
			expect(t, several, set, nil)
		}
		expect(t, name, charmap.Windows1252, nil)
		expect(t, name, unicode.UTF8, nil)
	}
}

func TestTheFirstAccentMayComeLate(t *testing.T) {
	late := strings.Repeat(game("Lee"), 80_000) + game("Réti")
	expect(t, late, charmap.Windows1252, nil)
	expect(t, late, unicode.UTF8, nil)
}

func TestANamedSetHoldsForWhatIsNotUnicode(t *testing.T) {
	expect(t, game("Иванов"), charmap.Windows1251, charmap.Windows1251)
	unmarked := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	expect(t, game("Réti"), unmarked, unmarked)
	expect(t, game("Dvořák"), charmap.Windows1250, charmap.Windows1250)
	expect(t, game("Dvořák"), unicode.UTF8, charmap.Windows1250)
	expect(t, strings.Repeat("x丁", 400), unicode.UTF8, charmap.Windows1250)
	expect(t, game("卢尚磊"), simplifiedchinese.GBK, simplifiedchinese.GBK) // it starts with the bytes of ¬ in UTF-8
	expect(t, game("\ufffd"), unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), nil)
}

func TestAByteThatIsNoCharacterIsKeptAndPlaced(t *testing.T) {
	for saved, want := range map[string]string{
		"Réti\nR\xe9ti, é":                           "Réti\nR\xe9ti, é",
		"R\xe9ti\nR\x81ti, \xe9":                     "Réti\nR\x81ti, é",
		"\xff\xfeR\x00\n\x00R\x00\x00\xd8t\x00i\x00": "R\nR\x00\xd8ti",
	} {
		got, err := charset.Text([]byte(saved))
		if string(got) != want || err == nil || !strings.Contains(err.Error(), "line 2, column") {
			t.Errorf("%q is read as %q, %v", saved, got, err)
		}
	}
}

func TestAnErrorComesAfterTheTextBeforeIt(t *testing.T) {
	broken := errors.New("broken")
	source := io.MultiReader(strings.NewReader("R\xe9ti"), iotest.ErrReader(broken))
	got, err := io.ReadAll(charset.NewReader(source, nil))
	if string(got) != "Réti" || !errors.Is(err, broken) {
		t.Errorf("got %q, %v", got, err)
	}
}

// FuzzReader holds that the text does not depend on how the bytes arrive, and that single bytes can be had back.
func FuzzReader(f *testing.F) {
	f.Add("R\xe9ti \x81")
	f.Add("\xff\xfeR\x00\x00\xd8")
	f.Add("\xff\xfe\x00\x00R\x00\x00\x00\xff\xff\xff\xff")
	f.Fuzz(func(t *testing.T, saved string) {
		reader := charset.NewReader(iotest.OneByteReader(strings.NewReader(saved)), nil)
		got, err := io.ReadAll(reader)
		if want := charset.Decode([]byte(saved)); string(got) != string(want) || err != nil {
			t.Fatalf("got %q, %v; want %q", got, err, want)
		}
		if reader.Set() == charmap.Windows1252 && string(charset.Encode(charmap.Windows1252, got)) != saved {
			t.Fatalf("%q is not had back from %q", saved, got)
		}
	})
}
