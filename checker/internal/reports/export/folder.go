package export

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// receiptName is the file in which Write lists what it wrote, as sha256sum would.
const receiptName = ".tracecheck-export"

// Write puts files into a folder, which it makes if need be. It replaces what an earlier Write left there, if nobody
// has edited that. If any other file would change, it writes nothing, unless force is set.
func Write(folder string, files map[string]string, force bool) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	text, _ := os.ReadFile(filepath.Join(folder, receiptName)) // without one, every file is the user's
	receipt := slices.Collect(strings.Lines(string(text)))

	var due, foreign []string
	for _, name := range sortedKeys(files) {
		switch old, err := os.ReadFile(filepath.Join(folder, name)); {
		case err == nil && string(old) == files[name]:
		case errors.Is(err, fs.ErrNotExist), err == nil && slices.Contains(receipt, receiptLine(name, string(old))), force:
			due = append(due, name)
		default:
			foreign = append(foreign, name)
		}
	}
	if foreign != nil {
		return fmt.Errorf("%s has its own %s; choose another folder, or overwrite with --force", folder, strings.Join(foreign, " and "))
	}
	for _, name := range due {
		if err := replace(filepath.Join(folder, name), files[name]); err != nil {
			return err
		}
		receipt = slices.DeleteFunc(receipt, func(line string) bool { return strings.HasSuffix(line, "  "+name+"\n") })
		receipt = append(receipt, receiptLine(name, files[name]))
	}
	return replace(filepath.Join(folder, receiptName), strings.Join(receipt, ""))
}

func receiptLine(name, text string) string {
	return fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(text)), name)
}

// replace removes a file before it writes one, so that the target of a link stays as it is.
func replace(path, text string) error {
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return os.WriteFile(path, []byte(text), 0o666)
}
