const quotes = /["`]/g;
const get = (ty) => `%v = load ${ty.map((x) => `i${x}`)}, ptr %p`;
const put = 'store i8 0, ptr %"a"';
