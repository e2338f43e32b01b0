package stdlib

import (
	"errors"
	"os"
	"path/filepath"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// The ways to open a file for writing.
const (
	replaceFile = os.O_WRONLY | os.O_CREATE | os.O_TRUNC
	appendFile  = os.O_WRONLY | os.O_CREATE | os.O_APPEND
)

func (h *Host) path(name value.Value) string {
	path := value.AsString(name)
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(h.Dir, path)
}

// readText returns a file as UTF-8, without a byte order mark.
func readText(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return data, err
}

// write is the only way by which a spec changes a file. It creates the file's folder if it may create the file.
func (h *Host) write(name value.Value, flags int, data []byte) error {
	path := h.path(name)
	if !h.AllowWrite {
		value.Fail("the spec writes the file %s; pass --allow-write to let it", path)
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if flags&os.O_CREATE != 0 {
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
	}
	file, err := os.OpenFile(path, flags, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}

func failOn(err error) {
	if err != nil {
		value.Fail("%v", err)
	}
}
