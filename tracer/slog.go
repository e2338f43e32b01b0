package tracer

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"reflect"
	"strconv"
)

// A Rule says which step the log records with one message stand for.
type Rule struct {
	message, action string
	fields          []Field
	node            string // the key of the attribute that names the node; "" for the handler's own tracer
}

// On makes a step of each record with this message. In the fields, [Attr] stands for a value of the record.
func On(message, action string, fields ...Field) Rule {
	return Rule{message: message, action: action, fields: fields}
}

// By makes it a step of the node that the attribute with this key names.
func (r Rule) By(key string) Rule {
	r.node = key
	return r
}

// Attr stands, in a [Rule], for the value of an attribute of the record or of its logger. Inside a group the key is
// "group.key", and a whole group is a record. A missing attribute ends the trace with an error.
func Attr(key string) Pattern { return Pattern{attrForm, key} }

// LenAttr is [Len] for a size that an attribute gives.
func LenAttr(key string) Pattern { return Pattern{lenForm, Attr(key)} }

// Handler returns a handler that logs a step for each rule that fits a record, whatever the record's level, and
// then passes the record on to next. The steps of one record are logged together, in the order of the rules.
// On a nil *Tracer it returns next.
//
//	logger := slog.New(t.Handler(slog.NewTextHandler(os.Stderr, nil),
//		tracer.On("lease granted", "Grant", tracer.Args(tracer.Attr("client")))))
func (t *Tracer) Handler(next slog.Handler, rules ...Rule) slog.Handler {
	if next == nil {
		next = slog.DiscardHandler
	}
	if t == nil {
		return next
	}
	h := &handler{tracer: t, next: next, rules: map[string][]Rule{}, attrs: attributes{}}
	for _, rule := range rules {
		h.rules[rule.message] = append(h.rules[rule.message], rule)
	}
	return h
}

// A handler never changes once it is made.
type handler struct {
	tracer *Tracer
	next   slog.Handler
	rules  map[string][]Rule // by message
	attrs  attributes        // from WithAttrs
	prefix string            // the open groups, each with a dot after it
}

// Enabled is always true, as a step that the level of next hides would be missing from the trace.
func (h *handler) Enabled(context.Context, slog.Level) bool { return true }

func (h *handler) Handle(ctx context.Context, record slog.Record) error {
	if rules := h.rules[record.Message]; rules != nil {
		attrs := maps.Clone(h.attrs)
		record.Attrs(func(attr slog.Attr) bool {
			attrs.add(h.prefix, attr)
			return true
		})
		h.tracer.stepsOf(rules, attrs, record.PC)
	}
	if !h.next.Enabled(ctx, record.Level) {
		return nil
	}
	return h.next.Handle(ctx, record)
}

func (h *handler) WithAttrs(attrs []slog.Attr) slog.Handler {
	with := *h
	with.next, with.attrs = h.next.WithAttrs(attrs), maps.Clone(h.attrs)
	for _, attr := range attrs {
		with.attrs.add(h.prefix, attr)
	}
	return &with
}

func (h *handler) WithGroup(name string) slog.Handler {
	if name == "" {
		return h
	}
	with := *h
	with.next, with.prefix = h.next.WithGroup(name), h.prefix+name+"."
	return &with
}

func (t *Tracer) stepsOf(rules []Rule, attrs attributes, caller uintptr) {
	l := t.log
	l.mu.Lock()
	defer l.mu.Unlock()
	l.enc.attrs = attrs
	for _, rule := range rules {
		by := t
		if id, found := attrs[rule.node]; found {
			by = t.nodeOf(id)
		} else if rule.node != "" {
			l.refuse(fmt.Errorf("the record %q has no attribute %q", rule.message, rule.node))
		}
		by.step(rule.action, Field{}, rule.fields, caller)
	}
	l.enc.attrs = nil
}

// attributes holds the values of a record by their full keys. Of two with one key, the later counts.
type attributes map[string]any

// add returns the keys and values that attr adds to the group around it.
func (a attributes) add(prefix string, attr slog.Attr) (members []any) {
	v := attr.Value.Resolve()
	if v.Kind() != slog.KindGroup {
		if attr.Key == "" {
			return nil
		}
		a[prefix+attr.Key] = v.Any()
		return []any{attr.Key, v.Any()}
	}
	inner := prefix
	if attr.Key != "" { // slog writes the members of a group without a key in its place
		inner += attr.Key + "."
	}
	for _, member := range v.Group() {
		members = append(members, a.add(inner, member)...)
	}
	if attr.Key == "" || members == nil {
		return members
	}
	a[prefix+attr.Key] = Record(members...)
	return []any{attr.Key, a[prefix+attr.Key]}
}

// resolved returns the value that v stands for if it is from Attr, and else v.
func (e *encoder) resolved(v reflect.Value) reflect.Value {
	if v.Kind() != reflect.Struct || v.Type() != reflect.TypeFor[Pattern]() || form(v.Field(0).Uint()) != attrForm {
		return v
	}
	key := v.Field(1).Elem().String()
	value, found := e.attrs[key]
	if e.attrs == nil {
		e.fail(fmt.Errorf("tracer.Attr(%s) is outside a rule of Handler", strconv.Quote(key)))
	} else if !found {
		e.fail(fmt.Errorf("the record has no attribute %s", strconv.Quote(key)))
	}
	return reflect.ValueOf(value)
}
