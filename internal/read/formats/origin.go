package formats

import (
	"bytes"

	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/read/xlsx"
	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/internal/text/charset"
	"github.com/referee/referee/ruling"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
)

// An origin is what is known of a file when a task is cut from it.
type origin struct {
	options *read.Options
	format  string
	charset encoding.Encoding
	// hasMark means that the file starts with a byte-order mark.
	hasMark bool
	isSheet bool
}

// complete adds to each of a task's results what does not depend on the format's reader.
func (o origin) complete(task read.Task) read.Task {
	return func(deliver read.Deliver) {
		task(func(result *read.Result) {
			result.Format = o.format
			result.IsCharsetAssumed = o.charset == charmap.Windows1252 && o.options.Encoding == nil
			if o.isSheet {
				refuseUncalculated(result)
			}
			if o.options.KeepsCharset && o.options.Encoding == nil {
				o.restoreCharset(result)
			}
			deliver(result)
		})
	}
}

func (o origin) restoreCharset(result *read.Result) {
	if set, isSingleBytes := o.charset.(*charmap.Charmap); isSingleBytes {
		result.Header = charset.Encode(set, result.Header)
		result.Written = charset.Encode(set, result.Written)
		result.Mended = charset.Encode(set, result.Mended)
	}
	if o.hasMark && len(result.Header) > 0 {
		result.Header = append([]byte(string(text.ByteOrderMark)), result.Header...)
	}
}

// refuseUncalculated faults a record with a formula whose value the workbook lacks.
// It drops the other faults, which may follow from that.
func refuseUncalculated(result *read.Result) {
	if at := bytes.Index(result.Written, []byte(xlsx.Uncalculated)); at >= 0 {
		result.Faults, result.Excerpts = nil, nil
		row := text.Passage{Text: result.Written, Line: result.Line, Column: 1}
		result.Reject(row, at, ruling.Errorf(ruling.BadRecord,
			"the cell has a formula and no value: open the workbook in a spreadsheet, and save it again"))
	}
}
