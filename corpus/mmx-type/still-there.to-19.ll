declare x86_mmx @pass_on(x86_mmx)
