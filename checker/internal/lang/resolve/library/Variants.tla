------------------------------ MODULE Variants ------------------------------
\* The sum types of Apalache and Quint. A variant is a record, as ITF writes it.
UNIT == "U_OF_UNIT"

Variant(name, content) == [tag |-> name, value |-> content]
VariantTag(variant) == variant.tag
VariantGetUnsafe(name, variant) == variant.value
VariantGetOrElse(name, variant, default) == IF variant.tag = name THEN variant.value ELSE default
VariantFilter(name, variants) == {variant.value : variant \in {other \in variants : other.tag = name}}
=============================================================================
