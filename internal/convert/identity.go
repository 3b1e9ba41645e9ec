package convert

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"hash/crc32"
	"hash/maphash"
	"iter"
	"math/bits"
	"slices"

	"github.com/referee/referee/internal/play/judge"
	"github.com/referee/referee/internal/record"
	"github.com/referee/referee/internal/write"
	"github.com/referee/referee/ruling"
)

// A Sameness is what makes two records duplicates. The zero Sameness makes none.
type Sameness string

// The kinds of sameness.
const (
	// SameMoves is the same main line from the same position.
	SameMoves Sameness = "moves"
	// SameGame also takes the same players, and nothing that could tell two games apart.
	SameGame Sameness = "game"
	// SamePosition is the same last position, however it was reached.
	SamePosition Sameness = "position"
	// Similar is the same game with its names or date spelled otherwise, or cut short.
	Similar Sameness = "similar"
)

func (s Sameness) comparesTags() bool { return s == SameGame || s == Similar }

// A Copy says what is kept of some duplicates.
type Copy string

// The copies.
const (
	Merged  Copy = "merged"
	First   Copy = "first"
	Fullest Copy = "fullest"
)

// An identity holds what is needed to find the copies of a record. A record with the zero identity has no copies.
type identity struct {
	// digest is equal for duplicates. Records with an equal digest may still differ in their tags.
	digest digest
	// occasion is a hash of the digest, date, round and site. It finds a copy among many games with the same moves.
	occasion uint64
	surnames surnames
	// claims is the record as appendClaims writes it.
	claims []byte
	// events has a checksum of eventSize bytes for each event.
	events []byte
}

type digest [16]byte

const eventSize = 4

func digestOf(key []byte) digest {
	sum := sha256.Sum256(key)
	return digest(sum[:])
}

// identify gives the entry of a valid record its identity.
func (c *Converter) identify(j *judge.Judged, p *Prepared, e *entry) {
	played := j.Played
	if c.DropDuplicates != SamePosition || c.copies != nil {
		e.events = p.extend(appendEvents(p.buffer, played))
	}
	key := appendFields(p.buffer[len(p.buffer):], played.Game, played.Rules, played.From)
	switch steps := played.Steps; {
	case c.DropDuplicates == Similar && steps.Len() >= fewEvents:
		e.digest, e.surnames = similarDigest(&played.Record, e.events), surnamesOf(&played.Record)
	case c.DropDuplicates.comparesTags():
		key = appendFields(key, plainName(&played.Record, 0), plainName(&played.Record, 1))
		e.digest = digestOf(append(key, e.events...))
	case steps.Len() == 0 && (played.From == "" || played.Chess() == nil):
		e.digest = digestOf(appendClaims(key, played.Record)) // a forfeit or a bare result has no play to go by
	case c.DropDuplicates == SamePosition:
		state := string(steps.AppendState(key[:0], steps.Len()))
		e.digest = digestOf(appendFields(key[:0], played.Game, write.WithoutCounters(state)))
	default:
		e.digest = digestOf(append(key, e.events...))
	}
	if c.copies == nil {
		return
	}
	claims := played.Record
	claims.Declared, claims.Play = cmp.Or(j.Declared, j.Outcome), c.playToMerge(played)
	e.claims = p.extend(appendClaims(p.buffer, claims))
	occasion := appendFields(e.digest[:len(e.digest):len(e.digest)], claims.ID, claims.Player(0), claims.Player(1))
	for _, tag := range claims.Tags {
		if isOccasionTag(tag.Name) && record.Known(tag.Value) != "" {
			occasion = appendFields(occasion, tag.Value)
		}
	}
	e.occasion = maphash.Bytes(seed, occasion)
}

// plainName spells a player's name without regard to capitals, accents, punctuation or the order of words.
func plainName(r *record.Record, side int) string { return record.ParseName(r.Player(side)).String() }

var seed = maphash.MakeSeed()

// playToMerge returns the play with all its notes, unless the entry's text has that already or it is not needed.
func (c *Converter) playToMerge(played *judge.Played) string {
	switch game := played.Chess(); {
	case c.Keep == First || c.textIsPGN():
		return ""
	case game != nil:
		return string(game.AppendMovetext(nil))
	default:
		return string(played.Steps.AppendPlay(nil))
	}
}

func (c *Converter) textIsPGN() bool { return c.To == PGN && !c.AsWritten }

func appendEvents(dst []byte, played *judge.Played) []byte {
	spell := played.Steps.AppendStep
	if game := played.Chess(); game != nil {
		spell = game.AppendUCI
	}
	for i := range played.Steps.Len() {
		end := len(dst)
		dst = spell(dst, i)
		sum := uint32(0)
		for _, b := range dst[end:] {
			sum = sum*83 + uint32(b-'(') // five characters of UCI fit whole
		}
		dst = binary.LittleEndian.AppendUint32(dst[:end], sum)
	}
	return dst
}

// prefixDigests yields the digest that Similar gives to each start of a play, from fewEvents to all of its events.
func prefixDigests(claims *record.Record, events []byte) iter.Seq[digest] {
	return func(yield func(digest) bool) {
		sum := maphash.String(seed, claims.Game+claims.Rules+claims.From)
		for count := 1; len(events) > 0; count, events = count+1, events[eventSize:] {
			sum = (bits.RotateLeft64(sum, 29) ^ uint64(binary.LittleEndian.Uint32(events))) * 0x9e3779b97f4a7c15
			var d digest
			binary.LittleEndian.PutUint64(d[:], sum)
			if count >= fewEvents && !yield(d) {
				return
			}
		}
	}
}

func similarDigest(claims *record.Record, events []byte) (whole digest) {
	for d := range prefixDigests(claims, events) {
		whole = d
	}
	return whole
}

// surnames are short hashes of the words that may be the players' surnames. They rule out most records
// that are no copies, without reading those from the temporary file. The zero value rules out none.
type surnames [4]uint16

func surnamesOf(claims *record.Record) (hashes surnames) {
	first, second := record.ParseName(claims.Player(0)).Surnames(), record.ParseName(claims.Player(1)).Surnames()
	if first == nil || second == nil || len(first)+len(second) > len(hashes) {
		return hashes
	}
	words := slices.Concat(first, second)
	for i := range hashes {
		hashes[i] = max(uint16(crc32.ChecksumIEEE([]byte(words[i%len(words)]))), 1)
	}
	return hashes
}

func (s *surnames) mayShareOne(other *surnames) bool {
	for _, hash := range s {
		if hash == 0 || slices.Contains(other[:], hash) {
			return true
		}
	}
	return other[0] == 0
}

// appendClaims writes a record for a temporary file.
func appendClaims(dst []byte, r record.Record) []byte {
	end := r.Declared
	dst = appendFields(dst, r.ID, r.Game, r.Rules, r.From, r.Play, r.Players[0], r.Players[1])
	dst = appendFields(dst, string(end.Status), string(end.Winner), string(end.Reason))
	for _, tag := range r.Tags {
		dst = appendFields(dst, tag.Name, tag.Value)
	}
	return dst
}

func decodeClaims(encoded []byte) (r record.Record) {
	f := fields(encoded)
	next := func() string { return string(f.next()) }
	r.ID, r.Game, r.Rules, r.From, r.Play, r.Players = next(), next(), next(), next(), next(), [2]string{next(), next()}
	end := &r.Declared
	end.Status, end.Winner, end.Reason = ruling.Status(next()), ruling.Side(next()), ruling.Reason(next())
	for len(f) > 0 {
		r.Tags = append(r.Tags, record.Tag{Name: next(), Value: next()})
	}
	return r
}
