package unpack

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"sync"

	"github.com/klauspost/compress/zstd"

	"github.com/referee/referee/internal/read"
	"github.com/referee/referee/internal/text"
)

// AnnouncementSize is that of the skippable frame which pzstd writes before each frame, to give its size.
// Such frames are independent of each other. Lichess packs its dumps so.
const AnnouncementSize = 12

var announcementStart = []byte("\x50\x2a\x4d\x18\x04\x00\x00\x00")

// AnnouncedSize returns the size of the frame that follows, if head starts with an announcement.
func AnnouncedSize(head []byte) (size int, ok bool) {
	if len(head) < AnnouncementSize || !bytes.HasPrefix(head, announcementStart) {
		return 0, false
	}
	return int(binary.LittleEndian.Uint32(head[len(announcementStart):])), true
}

// Up to mostFrames, of up to maxPacked bytes, are decoded ahead, each as far as the 32 MiB that one of pzstd -19 holds.
const (
	mostFrames = 16
	maxPacked  = 16 << 20
	pieceSize  = 128 << 10
	mostPieces = 32<<20/pieceSize + 1
)

// newDecoder works in stages even on one core, where that is faster than the library's single loop.
func newDecoder(packed io.Reader) (*zstd.Decoder, error) {
	return zstd.NewReader(packed, zstd.WithDecoderMaxWindow(maxWindow), zstd.WithDecoderConcurrency(4))
}

// A zstdReader decodes several announced frames at once, and whatever follows them in order.
type zstdReader struct {
	packed *bufio.Reader
	// frames are being decoded, and the first is being read.
	frames []*frame
	// rest is set once a frame is not announced, and stream decodes it when its turn comes.
	rest   io.Reader
	stream *zstd.Decoder
	closed chan struct{}
}

// Zstd unpacks a stream. It gives about half of the jobs to decoding, which is about half of the work.
func Zstd(packed io.Reader, jobs int) io.ReadCloser {
	r := &zstdReader{packed: bufio.NewReaderSize(packed, 256<<10), closed: make(chan struct{})}
	if jobs == 1 {
		r.rest = r.packed
	}
	for len(r.frames) < min(jobs/2+1, mostFrames) && r.rest == nil {
		r.start(new(frame))
	}
	return r
}

// start takes the next frame. It trusts an announcement only if another, or the
// end, comes where it says, since other programs write skippable frames too.
func (r *zstdReader) start(f *frame) {
	f.packed.Reset()
	head, err := r.packed.Peek(AnnouncementSize)
	if size, ok := AnnouncedSize(head); ok && size >= 0 && size <= maxPacked {
		f.packed.Grow(AnnouncementSize + size + bytes.MinRead)
		head = nil
		_, err = io.CopyN(&f.packed, r.packed, int64(AnnouncementSize+size))
	}
	if f.packed.Len() > 0 && err == nil {
		head, err = r.packed.Peek(AnnouncementSize)
		if bytes.HasPrefix(head, announcementStart) && err == nil || len(head) == 0 && errors.Is(err, io.EOF) {
			f.pieces = make(chan *piece, mostPieces)
			r.frames = append(r.frames, f)
			go f.decode(r.closed)
			return
		}
	}
	r.rest = io.MultiReader(&f.packed, r.packed)
	if err != nil {
		r.rest = io.MultiReader(&f.packed, bytes.NewReader(head), text.FailedReader{Err: err})
	}
}

func (r *zstdReader) Read(p []byte) (n int, err error) {
	for len(r.frames) > 0 {
		first := r.frames[0]
		if n, err := first.Read(p); !errors.Is(err, io.EOF) {
			return n, err
		}
		r.frames = r.frames[1:]
		if r.rest == nil {
			r.start(first)
		}
	}
	if r.stream == nil {
		r.stream, err = newDecoder(r.rest)
		if err != nil {
			return 0, err
		}
	}
	return r.stream.Read(p)
}

func (r *zstdReader) Close() error {
	close(r.closed)
	if r.stream != nil {
		r.stream.Close()
	}
	return nil
}

// A frame is decoded by a goroutine of its own. Once it has been read, its memory serves a later one.
type frame struct {
	packed  bytes.Buffer
	decoder *zstd.Decoder
	// pieces is closed once err is set.
	pieces chan *piece
	err    error
	// piece is the one being read, if any.
	piece *piece
}

// A piece is some of a frame, unpacked.
type piece struct {
	bytes.Reader
	memory [pieceSize]byte
}

var pieces = sync.Pool{New: func() any { return new(piece) }}

func (f *frame) decode(closed <-chan struct{}) {
	defer close(f.pieces)
	f.err = read.Guarded(func() (err error) {
		if f.decoder == nil {
			f.decoder, _ = newDecoder(nil) // only a reader can fail
		}
		// The library would decode a small Buffer whole, however much it holds.
		for err = f.decoder.Reset(bytes.NewReader(f.packed.Bytes())); err == nil; {
			next, size := pieces.Get().(*piece), 0
			size, err = f.decoder.Read(next.memory[:])
			next.Reset(next.memory[:size])
			select {
			case f.pieces <- next:
			case <-closed:
				f.decoder.Close()
				return io.ErrClosedPipe
			}
		}
		return err
	})
}

func (f *frame) Read(p []byte) (int, error) {
	for f.piece == nil || f.piece.Len() == 0 {
		if f.piece != nil {
			pieces.Put(f.piece)
		}
		f.piece = <-f.pieces
		if f.piece == nil {
			return 0, f.err
		}
	}
	return f.piece.Read(p)
}
