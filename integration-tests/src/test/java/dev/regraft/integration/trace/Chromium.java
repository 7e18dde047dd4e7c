package dev.regraft.integration.trace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The chromium on the PATH, headless, driven through its DevTools protocol. */
final class Chromium implements WebSocket.Listener {
  private static final int PATIENCE_SECONDS = 90;

  /** The exceptions, console errors and requests of the pages so far, as the protocol has them. */
  final List<String> events = new ArrayList<>();

  private final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
  private final StringBuilder partial = new StringBuilder();
  private final Process process;
  private WebSocket socket;
  private String session = "";
  private int calls;

  Chromium(Path folder) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--window-size=1280,900",
                "--remote-debugging-port=0",
                "--user-data-dir=" + folder));
    if ("root".equals(System.getProperty("user.name"))) {
      command.add("--no-sandbox");
    }
    command.add("about:blank");
    process =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("output.txt").toFile())
            .start();
  }

  /** Waits until the browser listens, and opens a tab. */
  void connect(Path folder) throws Exception {
    Path address = folder.resolve("DevToolsActivePort");
    for (int waits = 0; !Files.exists(address) || Files.readAllLines(address).size() < 2; waits++) {
      if (!process.isAlive() || waits > PATIENCE_SECONDS * 20) {
        throw new AssertionError("no chromium: " + Files.readString(folder.resolve("output.txt")));
      }
      Thread.sleep(50);
    }
    URI uri = URI.create("ws://localhost:" + String.join("", Files.readAllLines(address)));
    socket =
        HttpClient.newHttpClient()
            .newWebSocketBuilder()
            .buildAsync(uri, this)
            .get(PATIENCE_SECONDS, SECONDS);
    String tab = field(call("Target.createTarget", "'url':'about:blank'"), "targetId");
    String attached = call("Target.attachToTarget", "'targetId':'" + tab + "','flatten':true");
    session = ",'sessionId':'" + field(attached, "sessionId") + "'";
    for (String domain : List.of("Page", "Runtime", "Log", "Network")) {
      call(domain + ".enable", "");
    }
  }

  void open(Path page) throws Exception {
    events.clear();
    call("Page.navigate", "'url':'" + page.toUri() + "'");
    while (events.stream().noneMatch(event -> event.contains("Page.loadEventFired"))) {
      events.add(receive());
    }
  }

  void press(String... keys) throws Exception {
    for (String key : keys) {
      int code = key.equals("ArrowDown") ? 40 : 0;
      for (String type : List.of("rawKeyDown", "keyUp")) {
        call(
            "Input.dispatchKeyEvent",
            "'type':'%s','key':'%s','windowsVirtualKeyCode':%d".formatted(type, key, code));
      }
    }
  }

  /** Returns the value of an expression as text. It must quote its strings with backticks. */
  String evaluate(String expression) throws Exception {
    String reply =
        call("Runtime.evaluate", "'expression':'encodeURIComponent(" + expression + ")'");
    return URLDecoder.decode(field(reply, "value"), UTF_8);
  }

  void screenshot(Path file) throws Exception {
    Files.write(
        file, Base64.getDecoder().decode(field(call("Page.captureScreenshot", ""), "data")));
  }

  void quit() throws InterruptedException {
    List<ProcessHandle> family = process.descendants().toList();
    process.destroy();
    if (!process.waitFor(10, SECONDS)) {
      process.destroyForcibly();
    }
    family.forEach(ProcessHandle::destroyForcibly);
  }

  private String call(String method, String parameters) throws Exception {
    String request = "{'id':%d,'method':'%s','params':{%s}%s}";
    socket
        .sendText(request.formatted(++calls, method, parameters, session).replace('\'', '"'), true)
        .get(PATIENCE_SECONDS, SECONDS);
    String message = receive();
    for (; !message.startsWith("{\"id\":" + calls + ","); message = receive()) {
      events.add(message);
    }
    return message;
  }

  private String receive() throws InterruptedException {
    String message = messages.poll(PATIENCE_SECONDS, SECONDS);
    if (message == null) {
      throw new AssertionError("chromium does not answer");
    }
    return message;
  }

  private static String field(String reply, String name) {
    Matcher value = Pattern.compile("\"" + name + "\":\"([^\"]*)\"").matcher(reply);
    if (reply.contains("\"exceptionDetails\"") || !value.find()) {
      throw new AssertionError("no " + name + " in " + reply);
    }
    return value.group(1);
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
    partial.append(text);
    if (last) {
      messages.add(partial.toString());
      partial.setLength(0);
    }
    from.request(1);
    return null;
  }
}
