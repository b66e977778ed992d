// The connection to the box. It finds its way back by itself, and the first message is always the whole view.

const RETRY_MS = 1000;
const SILENT_MS = 8000;
const PAUSE_AGAIN_MS = 400;

let socket = null;
let watchdog = null;

export function connect(listener) {
  const own = new WebSocket(new URL("live", location.href).href.replace(/^http/, "ws"));
  socket = own;
  const lost = async () => {
    own.onmessage = own.onclose = null;
    own.close();
    clearTimeout(watchdog);
    socket = null;
    listener.lost();
    if (await linkRetired()) listener.retired();
    else setTimeout(() => connect(listener), RETRY_MS);
  };
  const expectMore = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(lost, SILENT_MS);
  };
  own.onopen = listener.found;
  own.onclose = lost;
  own.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.status === "closed") {
      own.onmessage = own.onclose = null;
      clearTimeout(watchdog);
      return listener.closed();
    }
    expectMore();
    listener.news(message);
  };
  expectMore();
}

async function linkRetired() {
  const answer = await request("./", { method: "HEAD" });
  return answer?.status === 403;
}

// By the open line, which needs no new connection; and if that has died unnoticed, by a request as well.
export function pause(confirmed) {
  const byRequest = () => confirmed() || request("pause", { method: "POST", keepalive: true });
  if (socket?.readyState !== WebSocket.OPEN) return void byRequest();
  socket.send("pause");
  setTimeout(byRequest, PAUSE_AGAIN_MS);
}

// Resolves to the box's answer, or to { fault } with something to tell the player.
export async function send(route, fields) {
  const headers = { "Content-Type": "application/json" };
  const answer = await request(route, { method: "POST", headers, body: JSON.stringify(fields) });
  try {
    return answer.ok ? await answer.json() : { fault: await answer.text() };
  } catch {
    return { fault: "The box did not answer. Check where the game stands before you try again." };
  }
}

export async function request(route, options = {}, patience = SILENT_MS) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patience);
  try {
    return await fetch(route, { ...options, signal: giveUp.signal });
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
