package stdlib

import (
	"errors"
	"io/fs"
	"regexp"
	"strings"

	"github.com/tracecheck/tracecheck/checker/internal/lang/value"
)

// The readers are Acting because specs read back what they write: CSVRecords(file) = 0 asks for a header.
func csvModule() *Module {
	return &Module{Name: "CSV", Operators: overriding(
		operator("CSVWrite", plain(3), func(env Env, args []value.Value, _ []Callback) value.Value {
			line := fillTemplate(value.AsString(args[0]), mapped(value.Items(args[1]), env.Order().Format))
			return appendLines(env, args[2], line)
		}).with(Acting),
		operator("CSVWriteRecord", plain(4), csvWriteRecord).with(Acting),
		operator("CSVRead", plain(3), csvRead).with(Acting),
		operator("CSVRecords", plain(1), func(env Env, args []value.Value, _ []Callback) value.Value {
			return integer(len(csvLines(env.Host().path(args[0]))))
		}).with(Acting),
	)}
}

func appendLines(env Env, file value.Value, lines ...string) value.Value {
	failOn(env.Host().write(file, appendFile, []byte(strings.Join(lines, "\n")+"\n")))
	return value.True
}

func csvWriteRecord(env Env, args []value.Value, _ []Callback) value.Value {
	row, delimiter, withHeader, file := args[0], value.AsString(args[1]), value.AsBool(args[2]), args[3]
	columns := sortedKeys(env, row)
	line := strings.Join(mapped(images(row, columns), env.Order().Format), delimiter)
	if withHeader {
		return appendLines(env, file, strings.Join(mapped(columns, value.AsString), delimiter), line)
	}
	return appendLines(env, file, line)
}

// csvLines takes a missing file for an empty one, as TLC does.
func csvLines(path string) []string {
	data, err := readText(path)
	if !errors.Is(err, fs.ErrNotExist) {
		failOn(err)
	}
	var lines []string
	for line := range strings.Lines(string(data)) {
		lines = append(lines, strings.TrimRight(line, "\r\n"))
	}
	return lines
}

// csvRead gives quotes no meaning, as in TLC: they are part of a field, and what CSVWrite wrote comes back as it is.
func csvRead(env Env, args []value.Value, _ []Callback) value.Value {
	columns, pattern, path := stringsOf(args[0]), value.AsString(args[1]), env.Host().path(args[2])
	if !isInjective(args[0]) {
		value.Fail("CSVRead: a column is named twice in %s", value.Format(args[0]))
	}
	if len(pattern) == 1 {
		pattern = regexp.QuoteMeta(pattern)
	}
	delimiter, err := regexp.Compile(pattern)
	failOn(err)
	shape := value.NewShape(columns)
	var rows []value.Value
	for i, line := range csvLines(path) {
		if line == "" && len(columns) > 1 {
			continue
		}
		fields := delimiter.Split(line, -1)
		if len(fields) != len(columns) {
			value.Fail("%s:%d: %d fields for %d columns (a delimiter counts even between quotes)",
				path, i+1, len(fields), len(columns))
		}
		rows = append(rows, shape.New(mapped(fields, text)))
	}
	return value.NewTuple(rows)
}
