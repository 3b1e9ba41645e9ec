package xlsx

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/referee/referee/internal/lazy"
)

// A numberFormat says what kind of value a cell's number is. The zero numberFormat is a plain number.
type numberFormat struct {
	hasDate, hasTime, hasSeconds bool
	// digits is the width to which zeros fill a whole number, as in 007.
	digits uint8
}

// decoration matches what a format only displays: literal text, padding, colours and locales.
var decoration = lazy.Regexp(`"[^"]*"|[\\_*].|\[([^hms\]]|[hms]+[^hms\]])[^\]]*\]|general|am/pm`)

func parseNumberFormat(code string) numberFormat {
	code = decoration().ReplaceAllString(strings.ToLower(code), "")
	if strings.Trim(code, "0") == "" {
		return numberFormat{digits: uint8(min(len(code), 32))}
	}
	hasTime := strings.ContainsAny(code, "hs")
	hasDate := strings.ContainsAny(code, "yd") || strings.Contains(code, "m") && !hasTime
	return numberFormat{hasDate: hasDate, hasTime: hasTime, hasSeconds: strings.Contains(code, "s")}
}

// builtInFormat knows the formats that a workbook names only by number.
func builtInFormat(id string) numberFormat {
	switch n, _ := strconv.Atoi(id); {
	case n == 18, n == 20, n == 32:
		return numberFormat{hasTime: true}
	case n == 19, n == 21, n == 33, 45 <= n && n <= 47:
		return numberFormat{hasTime: true, hasSeconds: true}
	case n == 22:
		return numberFormat{hasDate: true, hasTime: true}
	case 14 <= n && n <= 17, 27 <= n && n <= 36, 50 <= n && n <= 58:
		return numberFormat{hasDate: true}
	default:
		return numberFormat{}
	}
}

// write spells a number in one way, however the sheet shows it. A date is a count of days, and becomes 2024-03-09.
func (f numberFormat) write(number float64, from1904 bool) string {
	const day, year10000 = 24 * 60 * 60, 2_958_466
	if !f.hasDate && !f.hasTime || !(0 <= number && number < year10000) {
		// A spreadsheet keeps 15 digits. The exponent of a longer number shows that some are lost.
		return fmt.Sprintf("%0*.15G", f.digits, number)
	}
	seconds := int64(math.Round(number * day))
	date := ""
	if f.hasDate {
		epoch := time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
		if from1904 {
			epoch = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC)
		} else if number < 60 {
			epoch = epoch.AddDate(0, 0, 1) // spreadsheets count a 29 February 1900
		}
		date = epoch.AddDate(0, 0, int(seconds/day)).Format(time.DateOnly)
		seconds %= day
	}
	if !f.hasTime && seconds == 0 {
		return date
	}
	clock := fmt.Sprintf("%02d:%02d", seconds/3600, seconds/60%60)
	if f.hasSeconds || seconds%60 != 0 {
		clock += fmt.Sprintf(":%02d", seconds%60)
	}
	return strings.TrimSpace(date + " " + clock)
}
