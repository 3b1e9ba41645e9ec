package record

import "testing"

func TestIDInAddress(t *testing.T) {
	for address, want := range map[string]string{
		"https://lichess.org/Ab3dEf7h":                             "Ab3dEf7h",
		"http://lichess.org/Ab3dEf7h/black#12":                     "Ab3dEf7h",
		"lichess.org/Ab3dEf7hWxYz":                                 "Ab3dEf7h",
		"https://www.chess.com/game/live/12345":                    "12345",
		"https://www.chess.com/live/game/12345":                    "12345",
		"https://www.chess.com/analysis/game/daily/12345?tab=view": "12345",
		"https://lichess.org/analysis":                             "",
		"https://lichess.org/study/Ab3dEf7h/Zy3dEf7h":              "",
		"https://lichess.org/@/someone":                            "",
		"https://www.chess.com/member/12345":                       "",
		"https://notlichess.org/Ab3dEf7h":                          "",
		"Chess.com":                                                "",
	} {
		if got := IDInAddress(address); got != want {
			t.Errorf("%s: got %q, want %q", address, got, want)
		}
	}
}
