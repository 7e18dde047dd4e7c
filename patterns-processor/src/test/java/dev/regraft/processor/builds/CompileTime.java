package dev.regraft.processor.builds;

import dev.regraft.processor.RegraftProcessor;
import java.lang.management.ManagementFactory;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/**
 * Prints the processor's share of one compilation. Run alone, it starts as cold as a build does.
 */
final class CompileTime {
  @Test
  @EnabledIfSystemProperty(named = "rules", matches = "\\d+")
  void measure(@TempDir Path temp) throws Exception {
    int rules = Integer.getInteger("rules");
    Processor processor = new RegraftProcessor();
    AtomicLong inProcessor = new AtomicLong();
    InvocationHandler timed =
        (proxy, method, arguments) -> {
          long start = cpuTime();
          try {
            return method.invoke(processor, arguments);
          } finally {
            inProcessor.addAndGet(cpuTime() - start);
          }
        };
    Object proxy =
        Proxy.newProxyInstance(
            getClass().getClassLoader(), new Class<?>[] {Processor.class}, timed);
    Build build =
        ManyRules.addTo(new Build(temp, Compiler.JAVAC), rules).processors((Processor) proxy);
    long start = cpuTime();
    build.succeed();
    long total = cpuTime() - start;
    Map<String, Integer> sizes = ClassFiles.methodSizes(build);
    System.out.printf(
        "%d rules: processor %.2f s of %.2f s, %d bytes of code, largest method %d%n",
        rules,
        inProcessor.get() / 1e9,
        total / 1e9,
        sizes.values().stream().mapToInt(size -> size).sum(),
        Collections.max(sizes.values()));
  }

  private static long cpuTime() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }
}
