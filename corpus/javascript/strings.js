const quotes = /["`]/g;
const get = (ty) => `%v = load ${ty.map((x) => `i${x}`)}* %p`;
const put = 'store i8 0, i8* %"a"';
