// A Forsooth client for browsers and Node 20+. Try it: node client.mjs URL TOKEN "Two ales, please"

/** Makes one turn. Every try has the same Idempotency-Key, so the turn happens at most once. */
export async function turn(url, token, thread, call, body, tries = 6) {
  const request = {
    method: "POST",
    headers: {
      Authorization: `Bearer ${token}`,
      "Content-Type": "application/json",
      "Idempotency-Key": crypto.randomUUID(),
    },
    body: JSON.stringify(body),
  };
  const address = `${url}/v1/threads/${encodeURIComponent(thread)}/${call}`;
  for (let attempt = 1; ; attempt++) {
    let response, failure;
    try {
      response = await fetch(address, { ...request, signal: AbortSignal.timeout(60_000) });
      const answer = await response.json();
      if (response.ok) return answer;
      failure = Object.assign(new Error(answer.error.message), { code: answer.error.code });
    } catch (error) {
      failure = error; // No whole answer came. The turn may be stored, and the key will find it.
    }
    const isFinal = response?.status >= 400 && response.status < 500 && response.status !== 429;
    if (isFinal || attempt === tries) throw failure;
    const seconds = Number(response?.headers.get("Retry-After")) || 0.1 * 2 ** attempt;
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000 * (1 + Math.random() / 4)));
  }
}

if (globalThis.process?.argv[1]?.endsWith("client.mjs")) {
  const [url, token, text] = process.argv.slice(2);
  console.log((await turn(url, token, "example", "say", { text })).reply);
}
