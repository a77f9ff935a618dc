import { buildApp } from 'fauxqs';
import { S3Store } from '../../../node_modules/fauxqs/dist/s3/s3Store.js';

/** The template's buckets, in fauxqs, with their notifications. */
export class S3 {
  #rig;
  #store = new S3Store();
  /** By bucket, the KMS key of its objects. */
  #keys = new Map();
  #app = buildApp({ logger: false, stores: { s3Store: this.#store } });

  constructor(rig) {
    this.#rig = rig;
    // fauxqs takes 11 MiB in a request, and S3 takes 5 GiB.
    this.#app.removeAllContentTypeParsers();
    this.#app.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: 5 * 2 ** 30 }, async (_, body) => body);
    for (const { name, BucketEncryption } of rig.template.all('S3::Bucket')) {
      this.createBucket(
        name,
        BucketEncryption.ServerSideEncryptionConfiguration[0].ServerSideEncryptionByDefault.KMSMasterKeyID,
      );
    }
  }

  createBucket(name, key) {
    this.#store.createBucket(name);
    this.#keys.set(name, key);
  }

  /** What IAM and the bill call a request. */
  describe({ method, url }) {
    const { pathname, searchParams } = new URL(url, 'http://127.0.0.1');
    const [, bucket, ...path] = pathname.split('/').map(decodeURIComponent);
    const key = path.join('/');
    const actions = {
      GET: key ? 'GetObject' : 'ListBucket',
      HEAD: 'GetObject',
      DELETE: searchParams.has('uploadId') ? 'AbortMultipartUpload' : 'DeleteObject',
    };
    const action = `s3:${actions[method] ?? 'PutObject'}`;
    const completes =
      method === 'POST' ? searchParams.has('uploadId') : method === 'PUT' && !searchParams.has('uploadId');
    const context = key ? {} : { 's3:prefix': searchParams.get('prefix') };
    return { action, context, resources: [`arn:aws:s3:::${bucket}${key && `/${key}`}`], bucket, key, completes };
  }

  async serve({ method, url, headers }, body, { role, action, bucket, key, completes }) {
    const use = { GET: key && 'kms:Decrypt', PUT: 'kms:GenerateDataKey' }[method];
    if (use) this.#rig.iam.checkKey(role, use, this.#keys.get(bucket), 's3');
    const { expect: _, ...passed } = headers;
    const answer = await this.#app.inject({ method, url, headers: passed, payload: body });
    // S3 tells that a key is missing only to those who may list the bucket.
    if (answer.statusCode === 404) this.#rig.iam.check(role, 's3:ListBucket', `arn:aws:s3:::${bucket}`);
    if (answer.statusCode < 300 && completes) this.#notify('Object Created', bucket, key);
    if (answer.statusCode < 300 && action === 's3:DeleteObject') this.#notify('Object Deleted', bucket, key);
    return { status: answer.statusCode, headers: answer.headers, body: answer.rawPayload };
  }

  put(bucket, key, content) {
    this.#store.putObject(bucket, key, Buffer.from(content));
    this.#notify('Object Created', bucket, key);
  }

  remove(bucket, key) {
    this.#store.deleteObject(bucket, key);
    this.#notify('Object Deleted', bucket, key);
  }

  /** By name, the objects under an `s3://` prefix. */
  filesUnder(url) {
    const [, bucket, prefix] = /^s3:\/\/([^/]+)\/(.*)$/.exec(url);
    const { objects } = this.#store.listObjects(bucket, { prefix, maxKeys: Number.POSITIVE_INFINITY });
    return Object.fromEntries(objects.map(({ key, body }) => [key.slice(prefix.length), body]));
  }

  close() {
    return this.#app.close();
  }

  #notify(type, name, key) {
    const bucket = this.#rig.template.all('S3::Bucket').find((bucket) => bucket.name === name);
    if (!bucket?.NotificationConfiguration?.EventBridgeConfiguration?.EventBridgeEnabled) return;
    // The harder of the two forms in which keys are said to come.
    const encoded = key.split('/').map(encodeURIComponent).join('/').replaceAll('%20', '+');
    this.#rig.events.put({
      source: 'aws.s3',
      'detail-type': type,
      detail: { bucket: { name }, object: { key: encoded } },
    });
  }
}
