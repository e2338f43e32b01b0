def any_value: {"#any": true};

# A native log's line that travels inside a record, as text or as an object. The mark has it read as if it stood alone.
def embedded: if type == "string" then _records_in[] else objects end | .["#embedded"] = true;
