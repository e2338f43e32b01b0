package record

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	readSize   = 64 << 10
	pollPeriod = 50 * time.Millisecond
)

// Open gives up when ctx ends, as opening a named pipe waits for its writer.
func Open(ctx context.Context, path string) (*os.File, error) {
	type opening struct {
		file *os.File
		err  error
	}
	opened := make(chan opening)
	go func() {
		file, err := os.Open(path)
		select {
		case opened <- opening{file, err}:
		case <-ctx.Done():
			file.Close()
		}
	}()
	select {
	case o := <-opened:
		return o.file, o.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// Input is the bytes of a file as they come. It counts them, and waits for more if the file is followed.
type Input struct {
	Idle func() // is called before a read that may wait for the writer

	ctx    context.Context
	from   io.Reader
	file   *os.File // from, if that is a regular file
	size   int64
	follow bool
	read   atomic.Int64
	tail   []byte // the last bytes of a followed file
}

// NewInput reads from until ctx ends.
func NewInput(ctx context.Context, from io.Reader, follow bool) *Input {
	in := &Input{Idle: func() {}, ctx: ctx, from: from, follow: follow}
	if file, ok := from.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			in.file, in.size = file, info.Size()
		}
	}
	return in
}

// Progress returns the bytes read so far, and the size of the file; 0 if that is not known.
// It may be called from any goroutine.
func (in *Input) Progress() (read, size int64) {
	if read = in.read.Load(); in.follow || in.size == 0 {
		return read, 0
	}
	return read, max(read, in.size)
}

func (in *Input) Read(p []byte) (int, error) {
	for in.ctx.Err() == nil {
		if in.file == nil {
			in.Idle()
		}
		n, err := in.from.Read(p)
		if n > 0 && in.follow && in.file != nil {
			if err := in.checkContinues(p[:n]); err != nil {
				return 0, err
			}
		}
		in.read.Add(int64(n))
		if n > 0 || !errors.Is(err, io.EOF) || !in.follow || in.file == nil {
			return n, err
		}
		if err := in.checkUnchanged(); err != nil {
			return 0, err
		}
		in.Idle()
		select {
		case <-in.ctx.Done():
		case <-time.After(pollPeriod):
		}
	}
	return 0, in.ctx.Err()
}

// checkContinues refuses new bytes if those before them are no longer what was read, as after log rotation by truncating.
func (in *Input) checkContinues(fresh []byte) error {
	const kept = 4096
	end, err := in.file.Seek(0, io.SeekCurrent)
	if err != nil {
		return err
	}
	now := make([]byte, len(in.tail))
	if _, err := in.file.ReadAt(now, end-int64(len(fresh)+len(now))); err != nil || !bytes.Equal(now, in.tail) {
		return errors.New("the file was rewritten while it was followed")
	}
	in.tail = append(in.tail, fresh[max(0, len(fresh)-kept):]...)
	in.tail = slices.Delete(in.tail, 0, max(0, len(in.tail)-kept))
	return nil
}

// checkUnchanged refuses to wait on a file that nobody will append to.
func (in *Input) checkUnchanged() error {
	open, err := in.file.Stat()
	if err != nil {
		return err
	}
	if open.Size() < in.read.Load() {
		return errors.New("the file shrank while it was followed")
	}
	if named, err := os.Stat(in.file.Name()); err == nil && !os.SameFile(open, named) && open.Size() == in.read.Load() {
		return errors.New("the file was replaced while it was followed")
	}
	return nil
}

// Decode unpacks and decodes the bytes of the file with this name.
func Decode(name string, from io.Reader) (io.Reader, error) {
	var text io.Reader = bufio.NewReaderSize(from, readSize)
	if strings.HasSuffix(strings.ToLower(name), ".gz") {
		unpacked, err := gzip.NewReader(text)
		if err != nil {
			return nil, fmt.Errorf("cannot unpack it: %w", err)
		}
		text = unpacked
	}
	return transform.NewReader(text, unicode.BOMOverride(transform.Nop)), nil
}
