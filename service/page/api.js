// Calls to the service. The key lives only as long as this tab.

export const key = {
  get: () => sessionStorage.getItem("forsooth-key"),
  set: (value) => sessionStorage.setItem("forsooth-key", value),
};

let unanswered = null; // A call that may have been stored: sent again, it keeps its key.

export async function api(path, body, method = "POST") {
  const headers = key.get() ? { Authorization: `Bearer ${key.get()}` } : {};
  const request = { headers };
  if (body) {
    Object.assign(request, { method, body: JSON.stringify(body) });
    const call = path + request.body;
    if (unanswered?.call !== call) unanswered = { call, id: randomId(16) };
    Object.assign(headers, { "Content-Type": "application/json", "Idempotency-Key": unanswered.id });
  }
  const response = await fetch(`v1/${path}`, request).catch(() => {
    throw new Error("The service cannot be reached. It is safe to try again.");
  });
  const answer = await response.json();
  if (body && response.status < 500) unanswered = null;
  if (!response.ok) throw Object.assign(new Error(answer.error.message), { status: response.status });
  return answer;
}

export async function everyItem(path) {
  let page = await api(`${path}?limit=200`);
  const items = page.items;
  while (page.next) {
    page = await api(`${path}?limit=200&cursor=${page.next}`);
    items.push(...page.items);
  }
  return items;
}

export function randomId(bytes) {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (one) => one.toString(16).padStart(2, "0")).join("");
}
