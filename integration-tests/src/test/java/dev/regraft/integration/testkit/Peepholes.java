package dev.regraft.integration.testkit;

import dev.regraft.annotations.Patterns;
import dev.regraft.annotations.RuleSet;

/** As many rules, of as many forms, as the middle end of a production compiler has. */
@RuleSet(ir = Ssa.class)
@Patterns(
    """
    // Constants.
    for op in associative [*] {
      fold:         op(K(a), k @ K(b)) ~> K(op.apply(a, b, k.ty())),
      constantLast: op(k @ K(_), x @ !K(_)) ~> op(x, k),
      gather:       op(op(x, K(a)), k @ K(b)) ~> op(x, K(op.apply(a, b, k.ty()))),
    }
    for op in bin [Udiv, Sdiv, Urem, Srem] {
      foldDivision: op(K(a), k @ K(b)) if b != 0 ~> K(op.apply(a, b, k.ty())),
    }
    for op in shift [*] {
      foldShift:   op(k @ K(a), K(n)) ~> K(op.apply(a, n, k.ty())),
      shiftByZero: op(x, K(0)) ~> x,
      shiftOfZero: op(zero @ K(0), _) ~> zero,
      wrapAmount:  op(x, k @ K(n)) let m = wrapped(x, n) if m != n ~> op(x, K(m, ty: k.ty())),
      maskAmount:  op(x, And(n, K(m))) if wrapped(x, m) == bits(x) - 1 ~> op(x, n),
      castAmount:  op(x, (Uext | Sext | Trunc)(n)) ~> op(x, n),
    }
    for op in un [*] { foldUnary: op(k @ K(a)) ~> K(op.apply(a, k.ty())) }
    for op in cmp [*] {
      foldCompare: op(K(a), K(b)) ~> K(op.holds(a, b) ? 1 : 0),
      compareSelf: op(x, x) ~> K(op.holds(0, 0) ? 1 : 0),
      isFalse:     Eq(op(x, y), K(0)) ~> Cmp(op.negated(), x, y),
      flipped:     Xor(op(x, y), K(1)) ~> Cmp(op.negated(), x, y),
    }
    foldUext: Uext(k @ K(a)) ~> K(k.ty().unsigned(a)),
    foldSext: (Sext | Trunc)(K(a)) ~> K(a),

    // Sums.
    addZero:      Add(x, K(0)) ~> x,
    subConstant:  Sub(x, K(c)) ~> Add(x, K(-c)),
    zeroSub:      Sub(K(0), x) ~> Neg(x),
    minusOneSub:  Sub(K(-1), x) ~> Not(x),
    subSelf:      Sub(x, x) ~> K(0),
    addNeg:       Add[x, Neg(y)] ~> Sub(x, y),
    subNeg:       Sub(x, Neg(y)) ~> Add(x, y),
    negSub:       Neg(Sub(x, y)) ~> Sub(y, x),
    negNeg:       Neg(Neg(x)) ~> x,
    negNot:       Neg(Not(x)) ~> Add(x, K(1)),
    notPlusOne:   Add(Not(x), K(1)) ~> Neg(x),
    notNeg:       Not(Neg(x)) ~> Add(x, K(-1)),
    notDecrement: Not(Add(x, K(-1))) ~> Neg(x),
    addSubBack:   Add[Sub(x, y), y] ~> x,
    subAddBack:   Sub(Add[x, y], y) ~> x,
    subOwnSum:    Sub(x, Add[x, y]) ~> Neg(y),
    subSubSelf:   Sub(Sub(x, y), x) ~> Neg(y),
    subOwnDiff:   Sub(x, Sub(x, y)) ~> y,
    telescope:    Add[Sub(x, y), Sub(y, z)] ~> Sub(x, z),
    commonTerm:   Sub(Add[x, y], Add[x, z]) ~> Sub(y, z),
    commonEnd:    Sub(Sub(x, z), Sub(y, z)) ~> Sub(x, y),
    addOwnNot:    Add[x, Not(x)] ~> K(-1),
    subNots:      Sub(Not(x), Not(y)) ~> Sub(y, x),
    gatherSub:    Add(Sub(K(a), x), K(b)) ~> Sub(K(a + b), x),
    orLessAnd:    Sub(Or(x, y), And(x, y)) ~> Xor(x, y),
    orLessXor:    Sub(Or[x, y], Xor[x, y]) ~> And(x, y),
    orPlusAnd:    Add[Or(x, y), And[x, y]] ~> Add(x, y),
    xorPlusAnd:   Add[Xor(x, y), And[x, y]] ~> Or(x, y),
    sumLessOr:    Sub(Add(x, y), Or[x, y]) ~> And(x, y),
    sumLessAnd:   Sub(Add(x, y), And[x, y]) ~> Or(x, y),
    carries:      Add[Xor(x, y), Shl(And[x, y], K(1))] ~> Add(x, y),

    // Products and quotients.
    mulZero:      Mul(_, zero @ K(0)) ~> zero,
    mulOne:       Mul(x, K(1)) ~> x,
    mulMinusOne:  Mul(x, K(-1)) ~> Neg(x),
    mulTwo:       Mul(x, K(2)) ~> Add(x, x),
    mulPow2:      Mul(x, @pow2(n)) ~> Shl(x, K(n)),
    mulNegs:      Mul(Neg(x), Neg(y)) ~> Mul(x, y),
    mulNegated:   Mul(Neg(x), K(c)) ~> Mul(x, K(-c)),
    mulShiftOne:  Mul[x, Shl(K(1), n)] ~> Shl(x, n),
    factorSum:    Add(Mul[x, y], Mul[x, z]) ~> Mul(x, Add(y, z)),
    factorDiff:   Sub(Mul[x, y], Mul[x, z]) ~> Mul(x, Sub(y, z)),
    divOne:       (Udiv | Sdiv)(x, K(1)) ~> x,
    divSelf:      (Udiv | Sdiv)(x, x) ~> K(1),
    sdivMinusOne: Sdiv(x, K(-1)) ~> Neg(x),
    udivPow2:     Udiv(x, @pow2(n)) ~> Ushr(x, K(n)),
    sdivPow2:     Sdiv(x, @pow2(n)) if n > 0 && n < bits(x) - 1
                  ~> Sshr(Add(x, Ushr(Sshr(x, K(n - 1)), K(bits(x) - n))), K(n)),
    sdivMin:      Sdiv(x, k @ K(c)) if c == k.ty().min() && bits(x) > 8 ~> Uext(Eq(x, k, ty: Ty.I8)),
    remOne:       (Urem | Srem)(_, K(1)) | Srem(_, K(-1)) ~> K(0),
    uremPow2:     Urem(x, @pow2(n)) ~> And(x, K((1L << n) - 1)),
    uremTwice:    Urem(r @ Urem(_, y), y) ~> r,
    sremNegated:  Srem(x, Neg(y)) ~> Srem(x, y),
    remainder:    Sub(x, Mul[Udiv(x, y), y]) ~> Urem(x, y),
    recombine:    Add[Mul[Sdiv(x, y), y], Srem(x, y)] ~> x,

    // Bits.
    andZero:      And(_, zero @ K(0)) ~> zero,
    andOnes:      And(x, K(-1)) ~> x,
    orZero:       (Or | Xor)(x, K(0)) ~> x,
    orOnes:       Or(_, ones @ K(-1)) ~> ones,
    xorOnes:      Xor(x, K(-1)) ~> Not(x),
    idempotent:   (And | Or | Umin | Umax | Smin | Smax)(x, x) ~> x,
    xorSelf:      Xor(x, x) ~> K(0),
    notNot:       Not(Not(x)) ~> x,
    andOwnNot:    And[x, Not(x)] ~> K(0),
    orOwnNot:     (Or | Xor)[x, Not(x)] ~> K(-1),
    andOfNots:    And(Not(x), Not(y)) ~> Not(Or(x, y)),
    orOfNots:     Or(Not(x), Not(y)) ~> Not(And(x, y)),
    xorOfNots:    Xor(Not(x), Not(y)) ~> Xor(x, y),
    andAbsorbs:   And[x, Or[x, _]] ~> x,
    orAbsorbs:    Or[x, And[x, _]] ~> x,
    andAgain:     And[x, both @ And[x, _]] ~> both,
    orAgain:      Or[x, either @ Or[x, _]] ~> either,
    xorCancels:   Xor[x, Xor[x, y]] ~> y,
    orAndNot:     Or[And[x, Not(y)], y] ~> Or(x, y),
    andOrNot:     And[Or[x, Not(y)], y] ~> And(x, y),
    orXorAnd:     Or[Xor(x, y), And[x, y]] ~> Or(x, y),
    xorOrAnd:     Xor[Or(x, y), And[x, y]] ~> Xor(x, y),
    exclusive:    Or(And[x, Not(y)], And[Not(x), y]) ~> Xor(x, y),
    notBoth:      And[Or(x, y), Not(And[x, y])] ~> Xor(x, y),
    factorAnd:    Or(And[x, y], And[x, z]) ~> And(x, Or(y, z)),
    factorOr:     And(Or[x, y], Or[x, z]) ~> Or(x, And(y, z)),
    factorXor:    Xor(And[x, y], And[x, z]) ~> And(x, Xor(y, z)),
    disjointOr:   And(Or(x, K(a)), k @ K(b)) if (a & b) == 0 ~> And(x, k),
    coveringOr:   Or(And(x, K(a)), k @ K(b)) if (a | b) == -1 ~> Or(x, k),
    reverseTwice: Bitrev(Bitrev(x)) ~> x,
    countMoved:   Popcnt(Bitrev(x) | (Rotl | Rotr)(x, _)) ~> Popcnt(x),
    clzReversed:  Clz(Bitrev(x)) ~> Ctz(x),
    ctzNegated:   Ctz((Neg | Abs)(x)) ~> Ctz(x),
    absSigned:    Abs((Neg | Abs)(x)) ~> Abs(x),
    absByShift:   Sub(Xor[x, sign @ Sshr(x, K(n))], sign) if n == bits(x) - 1 ~> Abs(x),

    // Shifts.
    for op in shift [Shl, Ushr] {
      shiftTwice: op(op(x, K(a)), K(b)) let n = wrapped(x, a) + wrapped(x, b) if n < bits(x) ~> op(x, K(n)),
      shiftOut:   op(op(x, K(a)), K(b)) if wrapped(x, a) + wrapped(x, b) >= bits(x) ~> K(0),
    }
    sshrTwice:    Sshr(Sshr(x, K(a)), K(b)) ~> Sshr(x, K(Math.min(wrapped(x, a) + wrapped(x, b), bits(x) - 1))),
    clearLow:     Shl((Ushr | Sshr)(x, K(n)), K(n)) ~> And(x, K(-1L << wrapped(x, n))),
    clearHigh:    Ushr(Shl(x, K(n)), K(n)) ~> And(x, K(x.ty().unsigned(-1) >>> wrapped(x, n))),
    signOfSshr:   Ushr(Sshr(x, _), k @ K(n)) if n == bits(x) - 1 ~> Ushr(x, k),
    negSignBit:   Neg(Ushr(x, k @ K(n))) if n == bits(x) - 1 ~> Sshr(x, k),
    uselessMask:  And(s @ Ushr(x, K(n)), K(m)) if x.ty().unsigned(m) == x.ty().unsigned(-1) >>> wrapped(x, n) ~> s,
    rotate:       Or[Shl(x, k @ K(a)), Ushr(x, K(b))] if a > 0 && b > 0 && a + b == bits(x) ~> Rotl(x, k),
    rotateBy:     Or[Shl(x, n), Ushr(x, Sub(K(w), n))] if w == bits(x) ~> Rotl(x, n),
    rotateBack:   Rotl(Rotr(x, n), n) | Rotr(Rotl(x, n), n) ~> x,
    rotateTwice:  Rotl(Rotl(x, K(a)), K(b)) ~> Rotl(x, K(wrapped(x, a + b))),
    rotateLeft:   Rotr(x, K(n)) ~> Rotl(x, K(wrapped(x, -n))),
    for op in bin [Add, Sub, And, Or, Xor] { shiftBoth: op(Shl(x, n), Shl(y, n)) ~> Shl(op(x, y), n) }

    // Widths.
    uextTwice:    (Uext | Sext)(Uext(x)) ~> Uext(x),
    sextTwice:    Sext(Sext(x)) ~> Sext(x),
    truncTwice:   Trunc(Trunc(x)) ~> Trunc(x),
    truncBack:    t @ Trunc((Uext | Sext)(x)) if t.ty() == x.ty() ~> x,
    truncFurther: t @ Trunc((Uext | Sext)(x)) if bits(t) < bits(x) ~> Trunc(x),
    truncPartly:  t @ Trunc(Uext(x)) if bits(t) > bits(x) ~> Uext(x),
    maskUext:     And(wide @ Uext(x), K(m)) if x.ty().signed(m) == -1 ~> wide,
    maskSext:     And(Sext(x), K(m)) if m == x.ty().unsigned(-1) ~> Uext(x),
    shiftUextOut: Ushr(wide @ Uext(x), K(n)) if n >= bits(x) && n < bits(wide) ~> K(0),
    resign:       Sshr(Shl(wide @ Uext(x), K(n)), K(n)) if n == bits(wide) - bits(x) ~> Sext(x),
    narrowSum:    t @ Trunc(Add((Uext | Sext)(x), (Uext | Sext)(y))) if x.ty() == t.ty() && y.ty() == t.ty()
                  ~> Add(x, y),
    narrowAnd:    And(Uext(x), Uext(y)) if x.ty() == y.ty() ~> Uext(And(x, y, ty: x.ty())),

    // Comparisons.
    for op in cmp [Eq, Ne] {
      equalLast:  op(k @ K(_), x @ !K(_)) ~> op(x, k),
      equalSum:   op(Add(x, K(a)), K(b)) ~> op(x, K(b - a, ty: x.ty())),
      equalXor:   op(Xor(x, K(a)), K(b)) ~> op(x, K(a ^ b, ty: x.ty())),
      equalDiff:  op((Sub | Xor)(x, y), K(0)) ~> op(x, y),
      equalTerms: op(Add[x, y], Add[x, z]) ~> op(y, z),
      equalWide:  op((Uext | Sext)(x), K(0)) ~> op(x, K(0, ty: x.ty())),
    }
    isTrue:       Ne(c @ Cmp { .. }, K(0)) ~> c,
    ultZero:      Ult(_, K(0)) | Ult(K(-1), _) ~> K(0),
    ultOne:       Ult(x, K(1)) ~> Eq(x, K(0, ty: x.ty())),
    ultOnes:      Ult(x, ones @ K(-1)) ~> Ne(x, ones),
    sltMin:       Slt(x, K(c)) if c == x.ty().min() ~> K(0),
    sltMax:       Slt(x, k @ K(c)) if c == x.ty().max() ~> Ne(x, k),
    uextPositive: Slt(Uext(_), K(0)) ~> K(0),
    ultWide:      Ult(Uext(x), Uext(y)) if x.ty() == y.ty() ~> Ult(x, y),
    contradict:   And[Eq(x, y), (Ne | Ult | Slt)[x, y]] ~> K(0),
    lessOrEqual:  Or[Slt(x, y), Eq[x, y]] ~> Sge(y, x),
    bothBounds:   And(Uge(x, y), Uge(y, x)) ~> Eq(x, y),

    // Choices.
    selectKnown:  Select(K(c), x, y) ~> c != 0 ? x : y,
    selectSame:   Select(_, x, x) ~> x,
    selectZero:   Select(Eq(c, K(0)), x, y) ~> Select(c, y, x),
    selectAgain:  Select(c, Select(c, x, _), y) | Select(c, x, Select(c, _, y)) ~> Select(c, x, y),
    selectTruth:  s @ Select(c @ Cmp { .. }, K(1), K(0)) ~> s.ty() == c.ty() ? c : Uext(c),
    selectEqual:  Select(Eq[x, y], x, y) ~> y,
    selectSmin:   Select(Slt(x, y), x, y) | Select(Sge(x, y), y, x) ~> Smin(x, y),
    selectUmax:   Select(Ult(x, y), y, x) | Select(Uge(x, y), x, y) ~> Umax(x, y),
    selectAbs:    Select(Slt(x, K(0)), Neg(x), x) ~> Abs(x),
    minAbsorbs:   Smin[x, Smax[x, _]] | Umin[x, Umax[x, _]] ~> x,
    minPlusMax:   Add[Smin(x, y), Smax[x, y]] ~> Add(x, y),

    // Floats.
    for op in real [*] { foldFloat: op(F(a), F(b)) ~> F(op.apply(a, b)) }
    faddZero:     Fadd[x, F(-0.0)] | Fsub(x, F(0.0)) ~> x,
    fmulOne:      Fmul[x, F(1.0)] | Fdiv(x, F(1.0)) ~> x,
    fmulTwo:      Fmul[x, F(2.0)] ~> Fadd(x, x),
    fmulNegs:     Fmul(Fneg(x), Fneg(y)) ~> Fmul(x, y),
    fsubNeg:      Fsub(x, Fneg(y)) ~> Fadd(x, y),
    fnegTwice:    Fneg(Fneg(x)) ~> x,
    fabsSigned:   Fabs((Fneg | Fabs)(x)) ~> Fabs(x),
    """)
final class Peepholes {
  private Peepholes() {}

  static int bits(Ssa node) {
    return node.ty().bits;
  }

  /** Returns the amount by which a shift really moves {@code x}. */
  static long wrapped(Ssa x, long amount) {
    return amount & (bits(x) - 1);
  }
}
