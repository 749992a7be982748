FROM python:3.11-slim
WORKDIR /src
COPY . .
RUN pip install --no-cache-dir --constraint constraints.txt . && useradd --create-home forsooth
USER forsooth
WORKDIR /home/forsooth
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["forsooth", "serve", "--host", "0.0.0.0"]
CMD ["tavern"]
