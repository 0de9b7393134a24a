package ir

const module = `
declare void @f(i8*)
`

var quote = '"'
var a = fmt.Sprintf("%%v = load %v* %%p", ty)
var b = fmt.Sprintf("%%v = load i32* %v", p)
var c = "store i8 0, i8* %p\n" +
	"store i8 1, i8* %p\n"
var d = `store {{.Type}} %v, {{ .Type }}* %p`
var e = `%v = load %struct.S* %p`
