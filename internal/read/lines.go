package read

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/referee/referee/internal/text"
	"github.com/referee/referee/ruling"
)

// Lines serves the formats with a record on each line. It calls judgeLine, on
// the workers, for each line that is not blank, without its line ending.
func (in *Input) Lines(judgeLine func(deliver Deliver, line text.Passage)) error {
	reader := bufio.NewReaderSize(in.Text(), taskSize)
	size := taskSize
	if in.Options.Judging.Deep {
		size /= 64 // a line may then take seconds
	}
	for number := 1; ; {
		block, overlong, err := readBlock(reader, size)
		first := number
		number += bytes.Count(block, []byte("\n"))
		stopped := in.Submit(func(deliver Deliver) {
			at := first
			for line := range bytes.Lines(block) {
				if len(bytes.Trim(line, " \t\n\u00a0\x1a\x00")) > 0 {
					judgeLine(deliver, text.Passage{Text: bytes.TrimSuffix(line, []byte("\n")), Line: at, Column: 1})
				}
				at++
			}
			if overlong {
				tooLong := ruling.Errorf(ruling.LimitExceeded,
					"the line is longer than the limit of %d MiB", MaxRecord>>20)
				deliver.Add(Refused(in.Options.Defaults.Game, at, 1, tooLong), text.Passage{})
			}
		})
		if overlong {
			number++
		}
		if errors.Is(err, io.EOF) || stopped != nil {
			return stopped
		} else if err != nil {
			return err
		}
	}
}

// readBlock reads whole lines until they fill a task, or until one is too long;
// that one is read past. A line that an error cuts short is left out.
func readBlock(reader *bufio.Reader, size int) (block []byte, overlong bool, err error) {
	block = make([]byte, 0, size+size/8)
	for len(block) < size && err == nil && !overlong {
		start := len(block)
		for err = bufio.ErrBufferFull; errors.Is(err, bufio.ErrBufferFull); {
			var part []byte
			part, err = reader.ReadSlice('\n')
			overlong = overlong || len(block)-start+len(part) > MaxRecord
			if !overlong {
				block = append(block, part...)
			}
		}
		if overlong || err != nil && !errors.Is(err, io.EOF) {
			block = bytes.Clone(block[:start])
		}
	}
	return block, overlong, err
}
