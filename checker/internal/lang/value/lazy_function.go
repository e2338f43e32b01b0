package value

import "sync/atomic"

// lazyFunction works out its values on demand.
type lazyFunction struct {
	domain     Value
	at         func(key Value) Value
	identity   Hash  // of at
	exceptions Value // a listed function that overrides at
	listed     atomic.Pointer[Value]
}

// LazyFunction returns [key \in domain |-> at(key)] without listing the domain. at must give the same
// answer whenever it is called, from any goroutine.
func LazyFunction(domain Value, at func(key Value) Value) Value {
	mustBeSets(domain)
	return &lazyFunction{domain: domain, at: at, identity: newIdentity(), exceptions: EmptyTuple}
}

func (*lazyFunction) Kind() Kind { return FunctionKind }

func (f *lazyFunction) Hash() Hash {
	if Listable(f.domain) {
		return f.tabulated().Hash()
	}
	return f.identity.Mix(f.domain.Hash()).Mix(f.exceptions.Hash()).markedVague()
}

func (f *lazyFunction) lookup(key Value) Value {
	if !Has(f.domain, key) {
		return nil
	}
	return f.valueAt(key)
}

func (f *lazyFunction) valueAt(key Value) Value {
	if v := lookup(f.exceptions, key); v != nil {
		return v
	}
	return f.at(key)
}

func (f *lazyFunction) edited(domain, exceptions Value) Value {
	return &lazyFunction{domain: domain, at: f.at, identity: f.identity, exceptions: exceptions}
}

func (f *lazyFunction) tabulated() Value {
	if listed := f.listed.Load(); listed != nil {
		return *listed
	}
	listed := Tabulate(f.domain, f.valueAt)
	f.listed.Store(&listed)
	return listed
}

// keysThatMayDiffer returns the keys at which to compare two functions whose common domain cannot be
// listed, and whether they are equal if they agree there.
func keysThatMayDiffer(a, b Value) (Value, answer) {
	f, fIsLazy := a.(*lazyFunction)
	g, gIsLazy := b.(*lazyFunction)
	if !fIsLazy || !gIsLazy {
		return EmptySet, undecided
	}
	keys := Union(Domain(f.exceptions), Domain(g.exceptions))
	if f.identity == g.identity {
		return keys, yes
	}
	return keys, undecided
}
