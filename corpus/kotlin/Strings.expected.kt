fun get(ty: String) = "%v = load $ty, ptr %${name("p")}"
