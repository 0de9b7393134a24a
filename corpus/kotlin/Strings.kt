fun get(ty: String) = "%v = load $ty* %${name("p")}"
