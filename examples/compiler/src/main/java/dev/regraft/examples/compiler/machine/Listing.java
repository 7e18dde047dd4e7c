package dev.regraft.examples.compiler.machine;

import static java.util.stream.Collectors.joining;

import dev.regraft.annotations.PatternFunctions;
import dev.regraft.annotations.Patterns;
import dev.regraft.examples.compiler.machine.Machine.Reg;
import dev.regraft.examples.compiler.machine.Routine.Line;
import java.util.stream.IntStream;

/** Writes code as assembly text. */
@PatternFunctions(ir = Machine.class)
interface Listing {
  @SuppressWarnings("regraft:missing-case") // The emitter leaves no Local, Bind or Branch.
  @Patterns(
      """
      Reg(n) ~> "r" + n,
      Imm(c) ~> "" + c,
      Mem(base, None, _, c) ~> "[" + text(base) + offset(c) + "]",
      Mem(base, Some(i), 1, c) ~> "[" + text(base) + " + " + text(i) + offset(c) + "]",
      Mem(base, Some(i), s, c) ~> "[" + text(base) + " + " + text(i) + "*" + s + offset(c) + "]",
      Mov(source) ~> "mov " + text(source),
      MovWide(c) ~> "movwide " + c,
      Alu(op, a, b) ~> op.name().toLowerCase(java.util.Locale.ROOT) + " " + text(a) + ", " + text(b),
      MulAdd(a, b, c) ~> "muladd " + text(a) + ", " + text(b) + ", " + text(c),
      Alloc(size) ~> "alloc " + size,
      Store(target, source) ~> "store " + text(target) + ", " + text(source),
      Call(f, arguments) ~> "call " + f + "(" + String.join(", ", [text(a) for a in arguments]) + ")",
      Jump(line) ~> "jump " + line,
      JumpIfZero(test, line) ~> "jumpifzero " + text(test) + ", " + line,
      Return(result) ~> "return " + text(result),
      """)
  String text(Machine node);

  static String offset(long c) {
    return c == 0 ? "" : (c < 0 ? " - " : " + ") + Math.abs(c);
  }

  default String routine(Routine routine) {
    StringBuilder text = new StringBuilder(routine.name());
    text.append(
        IntStream.range(0, routine.parameters())
            .mapToObj(i -> text(new Reg(i)))
            .collect(joining(", ", "(", "):\n")));
    for (int i = 0; i < routine.lines().size(); i++) {
      Line line = routine.lines().get(i);
      String target = line.target() == null ? "" : text(line.target()) + " = ";
      text.append("%4s  %s%s\n".formatted(i, target, text(line.instruction())));
    }
    return text.toString();
  }
}
