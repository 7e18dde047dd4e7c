package dev.regraft.processor.builds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.CodeSizeEvaluator;

/** Measures the class files of generated code. */
final class ClassFiles {
  private ClassFiles() {}

  /** Returns the bytes of code in each method. The padding of a switch counts as its most. */
  static Map<String, Integer> methodSizes(Build build) throws IOException {
    Map<String, Integer> sizes = new TreeMap<>();
    for (Path file : Build.filesIn(build.classes, ".class")) {
      ClassReader reader = new ClassReader(Files.readAllBytes(file));
      if (reader.getClassName().matches(".*(Ir|Matcher)(\\$.*)?")) {
        reader.accept(measuring(reader.getClassName(), sizes), 0);
      }
    }
    return sizes;
  }

  private static ClassVisitor measuring(String owner, Map<String, Integer> sizes) {
    return new ClassVisitor(Opcodes.ASM9) {
      @Override
      public MethodVisitor visitMethod(
          int access, String name, String type, String signature, String[] thrown) {
        return new CodeSizeEvaluator(Opcodes.ASM9, null) {
          @Override
          public void visitEnd() {
            sizes.merge(owner + "." + name, getMaxSize(), Math::max);
          }
        };
      }
    };
  }
}
