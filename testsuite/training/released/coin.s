	.file	"coin.c"
	.text
#APP
	
	.ifndef .L__pgolens_module_2734775309
	.set .L__pgolens_module_2734775309, 1
	.pushsection .text
	.section .text.__pgolens_module_2734775309,"axG",%progbits,__pgolens_module_2734775309,comdat
	.p2align 4
	.weak __pgolens_1_join
	.hidden	__pgolens_1_join
	.type	__pgolens_1_join, @function
__pgolens_1_join:
	movq	__pgolens_1_units(%rip), %rax
	movq	%rsi, 8(%rdi)
	movq	%rdx, 16(%rdi)
	movq	%rax, (%rdi)
	movl	8(%rsp), %eax
	movq	%r8, 24(%rdi)
	addl	%eax, __pgolens_1_module_id(%rip)
	movq	%rcx, 32(%rdi)
	movq	%r9, 40(%rdi)
	movq	%rdi, __pgolens_1_units(%rip)
	ret
	.size	__pgolens_1_join, .-__pgolens_1_join
	.section .text.__pgolens_module_2734775309,"axG",%progbits,__pgolens_module_2734775309,comdat
	.p2align 4
	.weak __pgolens_1_publish
	.hidden	__pgolens_1_publish
	.type	__pgolens_1_publish, @function
__pgolens_1_publish:
	pushq	%r12
	movl	$3, %edi
	pushq	%rbp
	pushq	%rbx
	movl	__pgolens_1_module_id(%rip), %ebx
	salq	$32, %rbx
	call	getauxval@PLT
	testq	%rax, %rax
	jne	.L__pgolens_module_2734775309_27
.L__pgolens_module_2734775309_6:
	call	getpid@PLT
	movl	%eax, %ebp
	movl	__pgolens_1_first_process(%rip), %eax
	testl	%eax, %eax
	jne	.L__pgolens_module_2734775309_8
	movl	%ebp, __pgolens_1_first_process(%rip)
.L__pgolens_module_2734775309_8:
	movq	__pgolens_1_units(%rip), %r12
	testq	%r12, %r12
	je	.L__pgolens_module_2734775309_3
	.p2align 4,,10
	.p2align 3
.L__pgolens_module_2734775309_9:
	movq	32(%r12), %rax
	movq	16(%r12), %rcx
	shrq	$3, %rax
	je	.L__pgolens_module_2734775309_14
	movq	8(%r12), %rsi
	xorl	%eax, %eax
	.p2align 4,,10
	.p2align 3
.L__pgolens_module_2734775309_13:
	movq	(%rsi,%rax,8), %rdx
	addq	$1, %rax
	addq	$8, %rcx
	movq	%rdx, -8(%rcx)
	movq	32(%r12), %rdx
	shrq	$3, %rdx
	cmpq	%rdx, %rax
	jb	.L__pgolens_module_2734775309_13
.L__pgolens_module_2734775309_14:
	movq	24(%r12), %rdi
	cmpq	$0, (%rdi)
	jne	.L__pgolens_module_2734775309_28
	movq	%rbx, %rsi
	call	*40(%r12)
.L__pgolens_module_2734775309_15:
	movq	(%r12), %r12
	testq	%r12, %r12
	jne	.L__pgolens_module_2734775309_9
.L__pgolens_module_2734775309_3:
	popq	%rbx
	popq	%rbp
	popq	%r12
	ret
	.p2align 4,,10
	.p2align 3
.L__pgolens_module_2734775309_28:
	cmpl	%ebp, __pgolens_1_first_process(%rip)
	je	.L__pgolens_module_2734775309_15
	movl	$1, %esi
	call	*40(%r12)
	jmp	.L__pgolens_module_2734775309_15
.L__pgolens_module_2734775309_27:
	movl	$5, %edi
	movq	%rax, %rbp
	call	getauxval@PLT
	imulq	$56, %rax, %rdx
	xorl	%eax, %eax
	leaq	0(%rbp,%rdx), %rcx
	testq	%rdx, %rdx
	je	.L__pgolens_module_2734775309_6
	.p2align 4,,10
	.p2align 3
.L__pgolens_module_2734775309_7:
	movzbl	0(%rbp), %edx
	addq	$1, %rbp
	xorl	%edx, %eax
	imull	$16777619, %eax, %eax
	cmpq	%rbp, %rcx
	jne	.L__pgolens_module_2734775309_7
	orq	%rax, %rbx
	jmp	.L__pgolens_module_2734775309_6
	.size	__pgolens_1_publish, .-__pgolens_1_publish
	.section .init_array,"awG",%init_array,__pgolens_module_2734775309,comdat
	.align 8
	.quad	__pgolens_1_publish
	.section .fini_array,"awG",%fini_array,__pgolens_module_2734775309,comdat
	.align 8
	.quad	__pgolens_1_publish
	.hidden	__pgolens_1_first_process
	.weak __pgolens_1_first_process
	.section .bss.__pgolens_module_2734775309,"awG",%nobits,__pgolens_module_2734775309,comdat
	.align 4
	.type	__pgolens_1_first_process, @object
	.size	__pgolens_1_first_process, 4
__pgolens_1_first_process:
	.zero	4
	.hidden	__pgolens_1_module_id
	.weak __pgolens_1_module_id
	.align 4
	.type	__pgolens_1_module_id, @object
	.size	__pgolens_1_module_id, 4
__pgolens_1_module_id:
	.zero	4
	.hidden	__pgolens_1_units
	.weak __pgolens_1_units
	.align 8
	.type	__pgolens_1_units, @object
	.size	__pgolens_1_units, 8
__pgolens_1_units:
	.zero	8
	.popsection
	.endif

	
	.ifndef .L__pgolens_probe_446105384
	.set .L__pgolens_probe_446105384, 1
	.pushsection .text
	.section .text.__pgolens_probe_446105384,"axG",%progbits,__pgolens_probe_446105384,comdat
	.p2align 4
	.weak __pgolens_1_probe
	.hidden	__pgolens_1_probe
	.type	__pgolens_1_probe, @function
__pgolens_1_probe:
	pushq	%r15
	pushq	%r14
	pushq	%r13
	pushq	%r12
	pushq	%rbp
	movq	%rdi, %rbp
	pushq	%rbx
	movq	%rdx, %rbx
	subq	$72, %rsp
	movl	%esi, 48(%rsp)
	movq	%rcx, 8(%rsp)
	data16	leaq	__pgolens_1_simulator@tlsgd(%rip), %rdi
	.value	0x6666
	rex64
	call	__tls_get_addr@PLT
	movq	%rax, %r12
	movq	(%rax), %rax
	testq	%rax, %rax
	je	.L__pgolens_probe_446105384_34
.L__pgolens_probe_446105384_2:
	movl	48(%rsp), %edi
	movl	%edi, %edx
	shrl	$20, %edx
	andl	$1, %edi
	jne	.L__pgolens_probe_446105384_35
	movl	$1, 52(%rsp)
	movl	$15, %ecx
.L__pgolens_probe_446105384_6:
	leaq	(%rdx,%rdx,4), %rdx
	movq	(%rax), %r10
	leaq	(%rax,%rdx,8), %rdx
	movq	16(%rdx), %r15
	movzbl	%r10b, %r8d
	movq	%r10, 24(%rsp)
	movq	%r8, 32(%rsp)
	movabsq	$-7046029254386353131, %r8
	movq	%r15, (%rsp)
	movl	(%rsp), %edi
	andq	%r15, %rcx
	movq	%rdi, 16(%rsp)
	movq	%r10, %rdi
	leal	0(,%rbx,8), %r10d
	andl	$16777215, %edi
	movq	%rdi, 40(%rsp)
	movl	48(%rsp), %edi
	salq	$24, %rdi
	movq	%rdi, %r9
	imulq	%r8, %r9
	shrq	$48, %r9
	addq	$81928, %r9
	movzwl	(%rax,%r9,2), %r15d
	movl	%r15d, %r14d
	movl	%r15d, %r12d
	leal	-1(%r15), %esi
	shrl	$3, %r14d
	cmpl	%ebx, %r14d
	setne	%r13b
	andw	$7, %r12w
	cmove	%r10d, %esi
	xorl	%r14d, %r14d
	cmpw	$6, %r12w
	movzbl	%r13b, %r12d
	setbe	%r14b
	xorq	%rdi, %rcx
	movzbl	%r13b, %r13d
	addl	%r15d, %r14d
	imulq	%r8, %rcx
	movl	%r12d, %r15d
	sall	$8, %r12d
	xorl	%r14d, %esi
	negl	%r15d
	andl	%r15d, %esi
	xorl	%r14d, %esi
	shrq	$48, %rcx
	movw	%si, (%rax,%r9,2)
	movzwl	40(%rdx), %r9d
	addq	$147464, %rcx
	movl	%r9d, %esi
	movl	%r9d, %r14d
	shrl	$7, %r9d
	subl	%r9d, %esi
	sall	$4, %r14d
	orl	%r13d, %r14d
	addl	%r12d, %esi
	movw	%si, 40(%rdx)
	movl	%r14d, 56(%rsp)
	movzwl	(%rax,%rcx,2), %r14d
	movl	%r14d, %r13d
	movl	%r14d, %r9d
	leal	-1(%r14), %esi
	shrl	$3, %r13d
	cmpl	%ebx, %r13d
	setne	%r12b
	andw	$7, %r9w
	cmove	%r10d, %esi
	xorl	%r13d, %r13d
	cmpw	$6, %r9w
	movzbl	%r12b, %r9d
	setbe	%r13b
	movzbl	%r12b, %r12d
	addl	%r14d, %r13d
	movl	%r9d, %r14d
	sall	$8, %r9d
	xorl	%r13d, %esi
	negl	%r14d
	andl	%r14d, %esi
	xorl	%r13d, %esi
	movw	%si, (%rax,%rcx,2)
	movzwl	42(%rdx), %esi
	movl	%esi, %ecx
	movl	%esi, %r13d
	shrl	$7, %esi
	subl	%esi, %ecx
	movq	16(%rsp), %rsi
	sall	$4, %r13d
	addl	%r9d, %ecx
	orl	%r12d, %r13d
	xorq	%rdi, %rsi
	movw	%cx, 42(%rdx)
	orl	$2, %r13d
	movq	%rsi, %rcx
	movl	%r13d, 60(%rsp)
	imulq	%r8, %rcx
	shrq	$48, %rcx
	addq	$213000, %rcx
	movzwl	(%rax,%rcx,2), %r12d
	movl	%r12d, %esi
	movl	%r12d, %r9d
	shrl	$3, %esi
	cmpl	%ebx, %esi
	leal	-1(%r12), %esi
	setne	%r13b
	andl	$7, %r9d
	sete	%r9b
	cmove	%r10d, %esi
	movzbl	%r9b, %r9d
	addl	%r12d, %r9d
	movzbl	%r13b, %r12d
	movzbl	%r13b, %r13d
	movl	%r12d, %r14d
	xorl	%r9d, %esi
	sall	$8, %r12d
	negl	%r14d
	andl	%r14d, %esi
	xorl	%r9d, %esi
	movw	%si, (%rax,%rcx,2)
	movzwl	44(%rdx), %esi
	movl	%esi, %ecx
	movl	%esi, %r14d
	shrl	$7, %esi
	subl	%esi, %ecx
	movq	32(%rsp), %rsi
	sall	$4, %r14d
	addl	%r12d, %ecx
	movl	%r14d, %r9d
	xorq	%rdi, %rsi
	movw	%cx, 44(%rdx)
	orl	%r13d, %r9d
	movq	%rsi, %rcx
	orl	$4, %r9d
	imulq	%r8, %rcx
	shrq	$48, %rcx
	addq	$278536, %rcx
	movzwl	(%rax,%rcx,2), %r15d
	movl	%r15d, %esi
	movl	%r15d, %r12d
	shrl	$3, %esi
	cmpl	%ebx, %esi
	leal	-1(%r15), %esi
	setne	%r13b
	andw	$7, %r12w
	cmove	%r10d, %esi
	xorl	%r14d, %r14d
	cmpw	$6, %r12w
	movzbl	%r13b, %r12d
	setbe	%r14b
	movzbl	%r13b, %r13d
	addl	%r15d, %r14d
	movl	%r12d, %r15d
	xorl	%r14d, %esi
	negl	%r15d
	andl	%r15d, %esi
	xorl	%r14d, %esi
	movw	%si, (%rax,%rcx,2)
	movzwl	46(%rdx), %r14d
	movl	%r14d, %ecx
	movl	%r14d, %esi
	sall	$4, %ecx
	orl	%r13d, %ecx
	orl	$6, %ecx
	cmpl	%r9d, %ecx
	cmova	%r9d, %ecx
	movl	56(%rsp), %r9d
	cmpl	%r9d, %ecx
	cmovbe	%ecx, %r9d
	movq	40(%rsp), %rcx
	shrl	$7, %r14d
	sall	$8, %r12d
	subl	%r14d, %esi
	xorq	%rdi, %rcx
	addl	%r12d, %esi
	imulq	%r8, %rcx
	movw	%si, 46(%rdx)
	shrq	$48, %rcx
	addq	$344072, %rcx
	movzwl	(%rax,%rcx,2), %r12d
	movl	%r12d, %esi
	movl	%r12d, %r13d
	shrl	$3, %esi
	cmpl	%ebx, %esi
	leal	-1(%r12), %esi
	setne	%dil
	andl	$7, %r13d
	sete	%r11b
	cmove	%r10d, %esi
	movzbl	%dil, %r10d
	movzbl	%dil, %edi
	movzbl	%r11b, %r11d
	addl	%r12d, %r11d
	movl	%r10d, %r12d
	sall	$8, %r10d
	xorl	%r11d, %esi
	negl	%r12d
	andl	%r12d, %esi
	xorl	%r11d, %esi
	movw	%si, (%rax,%rcx,2)
	movzwl	48(%rdx), %esi
	movq	(%rsp), %r15
	movl	60(%rsp), %r13d
	movl	%esi, %r11d
	movl	%esi, %ecx
	shrl	$7, %r11d
	subl	%r11d, %ecx
	movl	52(%rsp), %r11d
	addl	%r10d, %ecx
	movq	24(%rsp), %r10
	movw	%cx, 48(%rdx)
	movl	%r11d, %ecx
	salq	%cl, %r15
	movq	%r15, %rcx
	xorq	%rbx, %rcx
	movq	%rcx, 16(%rdx)
	movl	%r11d, %ecx
	movq	8(%rsp), %r11
	salq	%cl, %r10
	movq	%r10, %rcx
	xorq	%rbx, %rcx
	movl	%esi, %ebx
	sall	$4, %ebx
	movq	%rcx, (%rax)
	orl	%edi, %ebx
	orl	$8, %ebx
	cmpl	%r9d, %ebx
	cmova	%r9d, %ebx
	cmpl	%r13d, %ebx
	cmova	%r13d, %ebx
	andl	$1, %ebx
	testq	%r11, %r11
	je	.L__pgolens_probe_446105384_24
	movq	%r11, %rdi
	shrq	$6, %rdi
	movq	%rdi, %rcx
	andl	$16383, %ecx
	leaq	819216(%rax,%rcx,2), %r9
	movq	%r11, %rcx
	shrq	$20, %rcx
	imulq	%r8, %rcx
	shrq	$48, %rcx
	orl	$1, %ecx
	cmpw	%cx, (%r9)
	movw	%cx, (%r9)
	movq	%r11, %rcx
	setne	%sil
	andl	$262143, %edi
	shrq	$24, %rcx
	leaq	851984(%rax,%rdi,2), %rdi
	imulq	%r8, %rcx
	shrq	$48, %rcx
	orl	$1, %ecx
	cmpw	%cx, (%rdi)
	setne	%r13b
	movw	%cx, (%rdi)
	movq	%r11, %rcx
	subq	24(%rdx), %rcx
	leaq	128(%rcx), %rdi
	cmpq	%rcx, 32(%rdx)
	movq	%r11, 24(%rdx)
	sete	%r15b
	cmpq	$256, %rdi
	movq	%rcx, 32(%rdx)
	setbe	%dil
	orl	%edi, %r15d
	xorl	$1, %r15d
	andl	%esi, %r15d
	andl	%r15d, %r13d
.L__pgolens_probe_446105384_17:
	movq	8(%rax), %rdx
	movl	$7, %esi
	movl	$1, %r12d
	addq	$1, %rdx
	movq	%rdx, %rcx
	shrq	$17, %rcx
	cmpq	%rsi, %rcx
	cmova	%rsi, %rcx
	xorl	%r14d, %r14d
	sall	%cl, %r12d
	testl	$4095, %edx
	jne	.L__pgolens_probe_446105384_18
	movabsq	$-7046029254386353131, %r14
	leal	-1(%r12), %ecx
	imulq	%rdx, %r14
	shrq	$52, %r14
	addl	$2048, %r14d
	imull	%ecx, %r14d
.L__pgolens_probe_446105384_18:
	movq	%rdx, 8(%rax)
	movslq	%r12d, %r12
	data16	leaq	__pgolens_1_countdown@tlsgd(%rip), %rdi
	.value	0x6666
	rex64
	call	__tls_get_addr@PLT
	movl	%r14d, (%rax)
	testb	$2, 48(%rsp)
	je	.L__pgolens_probe_446105384_19
	lock addq	%r12, 0(%rbp)
	testb	%bl, %bl
	jne	.L__pgolens_probe_446105384_36
.L__pgolens_probe_446105384_21:
	testb	%r15b, %r15b
	jne	.L__pgolens_probe_446105384_37
.L__pgolens_probe_446105384_22:
	testb	%r13b, %r13b
	jne	.L__pgolens_probe_446105384_38
.L__pgolens_probe_446105384_1:
	addq	$72, %rsp
	popq	%rbx
	popq	%rbp
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	ret
	.p2align 4,,10
	.p2align 3
.L__pgolens_probe_446105384_35:
	movabsq	$-7046029254386353131, %rcx
	movl	$4, 52(%rsp)
	imulq	%rcx, %rbx
	shrq	$32, %rbx
	imulq	%rcx, %rbx
	movl	$65535, %ecx
	shrq	$51, %rbx
	jmp	.L__pgolens_probe_446105384_6
	.p2align 4,,10
	.p2align 3
.L__pgolens_probe_446105384_24:
	xorl	%r13d, %r13d
	xorl	%r15d, %r15d
	jmp	.L__pgolens_probe_446105384_17
	.p2align 4,,10
	.p2align 3
.L__pgolens_probe_446105384_19:
	movzbl	%bl, %ebx
	movzbl	%r15b, %r15d
	movzbl	%r13b, %r13d
	addq	%r12, 0(%rbp)
	imulq	%r12, %rbx
	addq	%rbx, 8(%rbp)
	imulq	%r12, %r15
	addq	%r15, 16(%rbp)
	imulq	%r12, %r13
	addq	%r13, 24(%rbp)
	addq	$72, %rsp
	popq	%rbx
	popq	%rbp
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	ret
	.p2align 4,,10
	.p2align 3
.L__pgolens_probe_446105384_34:
	data16	leaq	__pgolens_1_countdown@tlsgd(%rip), %rdi
	.value	0x6666
	rex64
	call	__tls_get_addr@PLT
	movl	$1, %r13d
	movl	$2147483647, (%rax)
	lock xaddl	%r13d, __pgolens_1_threads(%rip)
	leaq	__pgolens_1_simulators(%rip), %r14
	movzbl	%r13b, %r13d
	movq	(%r14,%r13,8), %rax
	testq	%rax, %rax
	je	.L__pgolens_probe_446105384_39
	movq	%rax, (%r12)
	jmp	.L__pgolens_probe_446105384_2
	.p2align 4,,10
	.p2align 3
.L__pgolens_probe_446105384_38:
	lock addq	%r12, 24(%rbp)
	addq	$72, %rsp
	popq	%rbx
	popq	%rbp
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	ret
	.p2align 4,,10
	.p2align 3
.L__pgolens_probe_446105384_37:
	lock addq	%r12, 16(%rbp)
	jmp	.L__pgolens_probe_446105384_22
	.p2align 4,,10
	.p2align 3
.L__pgolens_probe_446105384_36:
	lock addq	%r12, 8(%rbp)
	jmp	.L__pgolens_probe_446105384_21
.L__pgolens_probe_446105384_39:
	xorl	%r9d, %r9d
	xorl	%edi, %edi
	movl	$-1, %r8d
	movl	$34, %ecx
	movl	$3, %edx
	movl	$1376272, %esi
	call	mmap@PLT
	cmpq	$-1, %rax
	je	.L__pgolens_probe_446105384_40
	movq	%rax, (%r14,%r13,8)
	movq	%rax, (%r12)
	testq	%rax, %rax
	je	.L__pgolens_probe_446105384_1
	jmp	.L__pgolens_probe_446105384_2
	.p2align 4,,10
	.p2align 3
.L__pgolens_probe_446105384_40:
	movq	$0, (%r14,%r13,8)
	movq	$0, (%r12)
	jmp	.L__pgolens_probe_446105384_1
	.size	__pgolens_1_probe, .-__pgolens_1_probe
	.hidden	__pgolens_1_threads
	.weak __pgolens_1_threads
	.section .bss.__pgolens_probe_446105384,"awG",%nobits,__pgolens_probe_446105384,comdat
	.align 4
	.type	__pgolens_1_threads, @object
	.size	__pgolens_1_threads, 4
__pgolens_1_threads:
	.zero	4
	.hidden	__pgolens_1_simulators
	.weak __pgolens_1_simulators
	.align 32
	.type	__pgolens_1_simulators, @object
	.size	__pgolens_1_simulators, 2048
__pgolens_1_simulators:
	.zero	2048
	.hidden	__pgolens_1_simulator
	.weak __pgolens_1_simulator
	.section .tbss.__pgolens_probe_446105384,"awTG",%nobits,__pgolens_probe_446105384,comdat
	.align 8
	.type	__pgolens_1_simulator, @object
	.size	__pgolens_1_simulator, 8
__pgolens_1_simulator:
	.zero	8
	.hidden	__pgolens_1_countdown
	.weak __pgolens_1_countdown
	.align 4
	.type	__pgolens_1_countdown, @object
	.size	__pgolens_1_countdown, 4
__pgolens_1_countdown:
	.zero	4
	.popsection
	.endif

#NO_APP
	.p2align 4
	.globl	toss
	.type	toss, @function
toss:
.LFB0:
	.cfi_startproc
	pushq	%r15
	.cfi_def_cfa_offset 16
	.cfi_offset 15, -16
	pushq	%r14
	.cfi_def_cfa_offset 24
	.cfi_offset 14, -24
	pushq	%r13
	.cfi_def_cfa_offset 32
	.cfi_offset 13, -32
	pushq	%r12
	.cfi_def_cfa_offset 40
	.cfi_offset 12, -40
	movl	%edi, %r12d
	pushq	%rbp
	.cfi_def_cfa_offset 48
	.cfi_offset 6, -48
	pushq	%rbx
	.cfi_def_cfa_offset 56
	.cfi_offset 3, -56
	subq	$8, %rsp
	.cfi_def_cfa_offset 64
	data16	leaq	__gcov_indirect_call@tlsgd(%rip), %rdi
	.value	0x6666
	rex64
	call	__tls_get_addr@PLT
	cmpq	$0, (%rax)
	je	.L2
	movq	toss@GOTPCREL(%rip), %rsi
	movl	$697904584, %edi
	call	__gcov_indirect_call_profiler_v4@PLT
.L2:
	addq	$1, __gcov0.toss(%rip)
	cmpq	$0, __gcov7.toss(%rip)
	jne	.L3
	movq	__gcov_time_profiler_counter@GOTPCREL(%rip), %rdx
	movq	(%rdx), %rax
	addq	$1, %rax
	movq	%rax, __gcov7.toss(%rip)
	movq	%rax, (%rdx)
.L3:
	testl	%r12d, %r12d
	je	.L9
	movq	state.0(%rip), %rbx
	xorl	%r15d, %r15d
	xorl	%ebp, %ebp
	movabsq	$6364136223846793005, %r14
	movabsq	$1442695040888963407, %r13
	jmp	.L8
	.p2align 4,,10
	.p2align 3
.L6:
	addl	$1, %r15d
	addq	$1, 16+__gcov0.toss(%rip)
	xorl	$5, %ebp
	cmpl	%r15d, %r12d
	je	.L1
.L8:
	imulq	%r14, %rbx
	addq	%r13, %rbx
	movq	%rbx, state.0(%rip)
	leaq	__pgolens_1_countdown@tlsld(%rip), %rdi
	call	__tls_get_addr@PLT
	subl	$1, __pgolens_1_countdown@dtpoff(%rax)
	js	.L13
.L5:
	testq	%rbx, %rbx
	jns	.L6
	addl	%r15d, %ebp
	addl	$1, %r15d
	addq	$1, 8+__gcov0.toss(%rip)
	cmpl	%r15d, %r12d
	jne	.L8
.L1:
	addq	$8, %rsp
	.cfi_remember_state
	.cfi_def_cfa_offset 56
	movl	%ebp, %eax
	popq	%rbx
	.cfi_def_cfa_offset 48
	popq	%rbp
	.cfi_def_cfa_offset 40
	popq	%r12
	.cfi_def_cfa_offset 32
	popq	%r13
	.cfi_def_cfa_offset 24
	popq	%r14
	.cfi_def_cfa_offset 16
	popq	%r15
	.cfi_def_cfa_offset 8
	ret
	.p2align 4,,10
	.p2align 3
.L9:
	.cfi_restore_state
	xorl	%ebp, %ebp
	jmp	.L1
.L13:
	movq	%rbx, %rdx
	xorl	%ecx, %ecx
	movl	$-404696296, %esi
	shrq	$63, %rdx
	leaq	__gcov1.__pgolens(%rip), %rdi
	call	__pgolens_1_probe
	jmp	.L5
	.cfi_endproc
.LFE0:
	.size	toss, .-toss
	.section	.text.startup,"ax",@progbits
	.p2align 4
	.type	_sub_I_00101_0, @function
_sub_I_00101_0:
.LFB2:
	.cfi_startproc
	subq	$16, %rsp
	.cfi_def_cfa_offset 24
	movq	__gcov_topn_values_profiler@GOTPCREL(%rip), %r9
	leaq	__gcov3.__pgolens(%rip), %r8
	movl	$80, %ecx
	pushq	$1717096245
	.cfi_def_cfa_offset 32
	leaq	__gcov6.__pgolens(%rip), %rdx
	leaq	__pgolens_map(%rip), %rsi
	leaq	__pgolens_unit(%rip), %rdi
	call	__pgolens_1_join
	addq	$24, %rsp
	.cfi_def_cfa_offset 8
	ret
	.cfi_endproc
.LFE2:
	.size	_sub_I_00101_0, .-_sub_I_00101_0
	.section	.init_array.00101,"aw"
	.align 8
	.quad	_sub_I_00101_0
	.section	.text.startup
	.p2align 4
	.type	_sub_I_00100_1, @function
_sub_I_00100_1:
.LFB3:
	.cfi_startproc
	leaq	.LPBX0(%rip), %rdi
	jmp	__gcov_init@PLT
	.cfi_endproc
.LFE3:
	.size	_sub_I_00100_1, .-_sub_I_00100_1
	.section	.init_array.00100,"aw"
	.align 8
	.quad	_sub_I_00100_1
	.section	.text.exit,"ax",@progbits
	.p2align 4
	.type	_sub_D_00100_2, @function
_sub_D_00100_2:
.LFB4:
	.cfi_startproc
	jmp	__gcov_exit@PLT
	.cfi_endproc
.LFE4:
	.size	_sub_D_00100_2, .-_sub_D_00100_2
	.section	.fini_array.00100,"aw"
	.align 8
	.quad	_sub_D_00100_2
	.section	.data.rel.local,"aw"
	.align 16
	.type	.LPBX1, @object
	.size	.LPBX1, 16
.LPBX1:
	.quad	__gcov_.toss
	.quad	__gcov_.__pgolens
	.align 32
	.type	__gcov_.__pgolens, @object
	.size	__gcov_.__pgolens, 104
__gcov_.__pgolens:
	.quad	.LPBX0
	.long	-255844827
	.long	1
	.long	1717096245
	.zero	4
	.long	0
	.zero	12
	.long	4
	.zero	4
	.quad	__gcov1.__pgolens
	.long	3
	.zero	4
	.quad	__gcov3.__pgolens
	.long	10
	.zero	4
	.quad	__gcov6.__pgolens
	.long	0
	.zero	12
	.section	.rodata.str1.1,"aMS",@progbits,1
.LC0:
	.string	"./coin.gcda"
	.section	.data.rel,"aw"
	.align 32
	.type	.LPBX0, @object
	.size	.LPBX0, 112
.LPBX0:
	.long	1110585898
	.zero	4
	.quad	0
	.long	-1269909806
	.long	2014589618
	.quad	.LC0
	.quad	__gcov_merge_add
	.quad	__gcov_merge_add
	.quad	0
	.quad	__gcov_merge_topn
	.quad	0
	.quad	0
	.quad	__gcov_merge_ior
	.quad	__gcov_merge_time_profile
	.long	2
	.zero	4
	.quad	.LPBX1
	.section	.data.rel.local
	.align 32
	.type	__gcov_.toss, @object
	.size	__gcov_.toss, 104
__gcov_.toss:
	.quad	.LPBX0
	.long	697904584
	.long	1723615451
	.long	2068043556
	.zero	4
	.long	3
	.zero	4
	.quad	__gcov0.toss
	.long	0
	.zero	12
	.long	0
	.zero	12
	.long	0
	.zero	12
	.long	1
	.zero	4
	.quad	__gcov7.toss
	.local	__pgolens_unit
	.comm	__pgolens_unit,48,32
	.section	.rodata
	.align 32
	.type	__pgolens_map, @object
	.size	__pgolens_map, 80
__pgolens_map:
	.quad	27917074444542721
	.quad	3298887222906811393
	.quad	-7376479183353665127
	.quad	2546481848437879
	.quad	147506081935917056
	.quad	288234812886745602
	.quad	146659526769183246
	.quad	146369221340169217
	.quad	72071922082383624
	.quad	3
	.local	__gcov3.__pgolens
	.comm	__gcov3.__pgolens,24,16
	.local	__gcov1.__pgolens
	.comm	__gcov1.__pgolens,32,32
	.local	__gcov6.__pgolens
	.comm	__gcov6.__pgolens,80,32
	.local	__gcov7.toss
	.comm	__gcov7.toss,8,8
	.local	__gcov0.toss
	.comm	__gcov0.toss,24,16
	.data
	.align 8
	.type	state.0, @object
	.size	state.0, 8
state.0:
	.quad	1
	.hidden	__pgolens_1_join
	.hidden	__pgolens_1_probe
	.hidden	__pgolens_1_countdown
	.ident	"GCC: (Debian 12.2.0-14+deb12u1) 12.2.0"
	.section	.note.GNU-stack,"",@progbits
